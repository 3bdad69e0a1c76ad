#include "app/core/stat_tables.h"

#include "app/core/analysis_text.h"
#include "app/core/duel_tables.h"
#include "calc/analysis/speed_tiers.h"
#include "model/text.h"

#include <algorithm>
#include <map>

namespace tensai {
namespace {

template <class Item>
QString namesOfGroup(const std::vector<const Item*>& group) {
    constexpr qsizetype mostNamed = 15;
    QStringList names;
    for (const Item* item : group)
        names << item->name;
    return firstFew(names, mostNamed);
}

DataCell speedSignsCell(const std::vector<const Sign*>& signs) {
    if (signs.empty())
        return {Tr::tr("No sign")};
    const int change = signs.front()->changes[Stat::Speed];
    return {.text = change == 0 ? Tr::tr("No change") : withSign(change) + '%', .note = namesOfGroup(signs)};
}

QString signName(const Pack& pack, std::optional<SignId> sign) {
    return sign ? pack.signs[*sign].name : Tr::tr("No sign");
}

QString trinketName(const Pack& pack, std::optional<TrinketId> trinket) {
    return trinket ? pack.trinkets[*trinket].name : Tr::tr("No trinket");
}

std::vector<DataCell> memberSpeedRow(const Pack& pack, const Member& member) {
    std::vector<DataCell> row{countCell(speedOf(pack, member)),
                              memberCell(pack, member),
                              {signName(pack, member.build.sign)},
                              {trinketName(pack, member.build.trinket)}};
    row[1].note = Tr::tr("your member");
    for (DataCell& cell : row)
        cell.marked = true;
    return row;
}

QString goalText(const Breakpoint& breakpoint) {
    const QString hits = counted(breakpoint.hits, Tr::tr("one hit"), Tr::tr("%1 hits"));
    switch (breakpoint.goal) {
    case Breakpoint::Goal::KnockOut:
        return fill(Tr::tr("Knock out in %1 of %2"), hits, breakpoint.technique->name);
    case Breakpoint::Goal::Survive: return fill(Tr::tr("Survive %1 of %2"), hits, breakpoint.technique->name);
    default: return Tr::tr("Move first");
    }
}

/// Those of `all` that do it.
DataCell sufficingCell(const QStringList& names, std::size_t all) {
    if (names.size() == static_cast<qsizetype>(all))
        return {Tr::tr("Any")};
    return {names.isEmpty() ? Tr::tr("None") : names.join(", ")};
}

std::vector<DataCell> breakpointRow(const Pack& pack, const Build& build, const Breakpoints& all,
                                    const Breakpoint& breakpoint) {
    const auto meets = [&](Outfit outfit) { return std::ranges::binary_search(breakpoint.outfits, outfit); };
    QStringList signs;
    QStringList trinkets;
    std::map<std::optional<TrinketId>, QStringList> onlyTogether;
    for (const auto& [sign, trinket] : breakpoint.outfits) {
        if (trinket == build.trinket)
            signs << signName(pack, sign);
        if (sign == build.sign)
            trinkets << trinketName(pack, trinket);
        if (!meets({sign, build.trinket}) && !meets({build.sign, trinket}))
            onlyTogether[trinket] << signName(pack, sign);
    }
    QStringList pairs;
    for (const auto& [trinket, itsSigns] : onlyTogether)
        pairs << fill(Tr::tr("%1 with %2"), trinketName(pack, trinket), alternatives(itsSigns));
    return {
        {goalText(breakpoint)},
        {.text = breakpoint.metNow ? Tr::tr("Yes") : Tr::tr("No"), .heat = breakpoint.metNow ? 0.7 : -0.7},
        sufficingCell(signs, all.signs),
        sufficingCell(trinkets, all.trinkets),
        {pairs.join("; ")}};
}

} // namespace

DataTable speedTable(const Pack& pack, std::span<const Member> members) {
    using Kind = DataColumn::Kind;
    DataTable table{{{Tr::tr("Speed"), Kind::Figures, 4},
                     {Tr::tr("Creature"), Kind::Words, 12},
                     {Tr::tr("Sign"), Kind::Words, 34},
                     {Tr::tr("Trinket"), Kind::Words, 12}}};
    const SpeedTiers all = speedTiersOf(pack);
    std::vector<DataCell> signs;
    std::ranges::transform(all.signGroups, std::back_inserter(signs), speedSignsCell);
    std::vector<DataCell> trinkets{{Tr::tr("None for speed")}};
    for (const auto& group : std::span(all.trinketGroups).subspan(1))
        trinkets.push_back({namesOfGroup(group)});
    for (const SpeedTier& tier : all.tiers) {
        table.rows.push_back({countCell(tier.speed),
                              {.text = pack.creatures[tier.creature].name, .creature = tier.creature},
                              signs[tier.signs],
                              trinkets[tier.trinkets]});
    }
    for (const Member& member : members) {
        std::vector<DataCell> row = memberSpeedRow(pack, member);
        const auto place = std::ranges::lower_bound(table.rows, row.front().number, std::greater(),
                                                    [](const auto& other) { return other.front().number; });
        table.rows.insert(place, std::move(row));
    }
    return table;
}

DataTable breakpointsTable(const Pack& pack, const Build& build, const Breakpoints& breakpoints) {
    constexpr auto words = DataColumn::Kind::Words;
    DataTable table{.columns = {{Tr::tr("Goal"), words, 12},
                                {Tr::tr("Now"), words, 4},
                                {Tr::tr("Signs that do it, with your trinket"), words, 16},
                                {Tr::tr("Trinkets that do it, with your sign"), words, 16},
                                {Tr::tr("Only by changing both"), words, 16}},
                    .linesPerRow = 2};
    // What a sign or trinket can change comes before what is always or never so.
    for (const bool settled : {false, true}) {
        for (const Breakpoint& breakpoint : breakpoints.list) {
            const std::size_t met = breakpoint.outfits.size();
            if (settled == (met == 0 || met == breakpoints.signs * breakpoints.trinkets))
                table.rows.push_back(breakpointRow(pack, build, breakpoints, breakpoint));
        }
    }
    return table;
}

} // namespace tensai
