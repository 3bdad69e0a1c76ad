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
    const QString hits = breakpoint.hits == 1 ? Tr::tr("one hit") : Tr::tr("two hits");
    switch (breakpoint.goal) {
    case Breakpoint::Goal::KnockOut:
        return fill(Tr::tr("Knock out in %1 of %2"), hits, breakpoint.technique->name);
    case Breakpoint::Goal::Survive: return fill(Tr::tr("Survive %1 of %2"), hits, breakpoint.technique->name);
    default: return Tr::tr("Move first");
    }
}

/// The names of the signs, or trinkets, that reach a goal and of those that do not.
struct Sorting {
    QStringList reaching;
    QStringList failing;

    void add(const QString& name, bool reaches) { (reaches ? reaching : failing) << name; }

    DataCell cell() const {
        if (reaching.isEmpty() || failing.isEmpty())
            return {failing.isEmpty() ? Tr::tr("Any") : Tr::tr("None")};
        return {failing.size() < reaching.size() ? fill(Tr::tr("Any but %1"), listed(failing))
                                                 : alternatives(reaching)};
    }
};

std::vector<DataCell> breakpointRow(const Pack& pack, const Build& build, const Breakpoints& all,
                                    const Breakpoint& breakpoint) {
    const auto meets = [&](Outfit outfit) { return std::ranges::binary_search(breakpoint.outfits, outfit); };
    Sorting signs;
    for (const std::optional<SignId> sign : all.signs)
        signs.add(signName(pack, sign), meets({sign, build.trinket}));
    Sorting trinkets;
    for (const std::optional<TrinketId> trinket : all.trinkets)
        trinkets.add(trinketName(pack, trinket), meets({build.sign, trinket}));
    std::map<std::optional<TrinketId>, QStringList> onlyTogether;
    for (const auto& [sign, trinket] : breakpoint.outfits) {
        if (!meets({sign, build.trinket}) && !meets({build.sign, trinket}))
            onlyTogether[trinket] << signName(pack, sign);
    }
    QStringList pairs;
    for (const auto& [trinket, itsSigns] : onlyTogether)
        pairs << fill(Tr::tr("%1 with %2"), trinketName(pack, trinket), alternatives(itsSigns));
    return {
        {goalText(breakpoint)},
        {.text = breakpoint.metNow ? Tr::tr("Yes") : Tr::tr("No"), .heat = breakpoint.metNow ? 0.7 : -0.7},
        signs.cell(),
        trinkets.cell(),
        {pairs.join("; ")}};
}

} // namespace

DataTable speedTable(const Pack& pack, std::span<const Member> members) {
    using Kind = DataColumn::Kind;
    DataTable table{{{Tr::tr("Speed"), Kind::Figures, 4},
                     {Tr::tr("Creature"), Kind::Words, 12},
                     {Tr::tr("Sign"), Kind::Words, 24},
                     {Tr::tr("Trinket"), Kind::Words, 12}}};
    const SpeedTiers all = speedTiersOf(pack);
    std::vector<DataCell> signs;
    std::ranges::transform(all.signGroups, std::back_inserter(signs), speedSignsCell);
    std::vector<DataCell> trinkets{{Tr::tr("No speed trinket")}};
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
    DataTable table{.columns = {{Tr::tr("Goal"), words, 17},
                                {Tr::tr("Now"), words, 4},
                                {Tr::tr("Signs that do it, with your trinket"), words, 16},
                                {Tr::tr("Trinkets that do it, with your sign"), words, 16},
                                {Tr::tr("Only by changing both"), words, 13}},
                    .linesPerRow = 2};
    // What a sign or trinket can change comes before what is always or never so.
    for (const bool settled : {false, true}) {
        for (const Breakpoint& breakpoint : breakpoints.list) {
            const std::size_t met = breakpoint.outfits.size();
            if (settled == (met == 0 || met == breakpoints.signs.size() * breakpoints.trinkets.size()))
                table.rows.push_back(breakpointRow(pack, build, breakpoints, breakpoint));
        }
    }
    return table;
}

} // namespace tensai
