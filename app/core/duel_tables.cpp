#include "app/core/duel_tables.h"

#include "app/core/analysis_text.h"
#include "calc/analysis/hits.h"
#include "calc/analysis/speed_tiers.h"
#include "calc/explain/advice.h"
#include "model/members.h"
#include "model/text.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tensai {
namespace {

constexpr auto figures = DataColumn::Kind::Figures;
constexpr auto words = DataColumn::Kind::Words;
constexpr std::size_t hitsValueColumn = 2;

DataCell bestAnswerCell(const Pack& pack, std::span<const Member> members,
                        const std::vector<double>& values) {
    if (values.empty() || std::ranges::any_of(values, [](double value) { return std::isnan(value); }))
        return {};
    const auto best = std::ranges::max_element(values);
    DataCell cell = valueCell(*best);
    cell.note = displayName(pack, members[best - values.begin()]);
    return cell;
}

void addHitCells(std::vector<DataCell>& row, const Setup& setup, Side side) {
    const std::optional<Hit> hit = bestHit(setup, side);
    if (!hit) {
        row.insert(row.end(), {{Tr::tr("None")}, {}, {}});
        return;
    }
    row.insert(row.end(), {{hit->technique->name}, countCell(hit->damage), countCell(hit->hitsToKnockOut)});
}

DataCell fasterCell(const Pack& pack, const Member& member, const Member& opponent) {
    const int lead = speedOf(pack, member) - speedOf(pack, opponent);
    return {lead == 0 ? Tr::tr("Tie") : lead > 0 ? Tr::tr("You") : Tr::tr("They")};
}

void addLeadCells(std::vector<DataCell>& row, const Pack& pack, std::span<const Member> members,
                  const std::vector<double>& mix, std::size_t place) {
    if (place >= members.size()) {
        row.resize(row.size() + 2);
        return;
    }
    row.push_back(memberCell(pack, members[place]));
    row.push_back({.text = oddsText(mix[place]), .number = mix[place], .marked = mix[place] > 0});
}

DataCell flipCell(double before, double after) {
    switch (flipOf(before, after)) {
    case Flip::Fixed: return {.text = Tr::tr("Fixed"), .heat = 1};
    case Flip::GivenUp: return {.text = Tr::tr("Given up"), .heat = -1};
    default: return {};
    }
}

} // namespace

DataCell memberCell(const Pack& pack, const Member& member) {
    return {.text = displayName(pack, member),
            .creature = member.creature,
            .details = buildText(pack, member.build)};
}

DataCell valueCell(double value) {
    if (std::isnan(value))
        return {};
    return {valueText(value), value, wordsFor(edgeOf(value)), value};
}

DuelTable solveGradually(Duels& duels, std::span<const Member> members, std::span<const Member> opponents,
                         const Progress& progress, const std::function<void(const DuelTable&)>& onPart) {
    constexpr std::chrono::milliseconds pause(100);
    DuelTable table{members.size(), opponents.size(),
                    std::vector(members.size() * opponents.size(), std::nan(""))};
    onPart(table);
    QDeadlineTimer next(pause);
    // NOLINTNEXTLINE(readability-suspicious-call-argument): seen from their side, it goes opponent by
    // opponent.
    duels.table(opponents, members, progress, [&](std::size_t opponent, std::size_t member, double theirs) {
        table.values[member * table.columns + opponent] = valueFor(Side::Second, theirs);
        if (next.hasExpired()) {
            onPart(table);
            next.setRemainingTime(pause);
        }
    });
    return table;
}

DataTable heatMapTable(const Pack& pack, std::span<const Member> members, std::span<const Member> opponents,
                       const DuelTable& table) {
    DataTable map{{{Tr::tr("Opponent")}}};
    for (const Member& member : members)
        map.columns.push_back(
            {displayName(pack, member), words, 10, buildText(pack, member.build), member.creature});
    map.columns.push_back(
        {Tr::tr("Best answer"), words, 10, Tr::tr("Your member that does best against it")});
    for (std::size_t opponent = 0; opponent < opponents.size(); ++opponent) {
        std::vector<DataCell>& row = map.rows.emplace_back(1, memberCell(pack, opponents[opponent]));
        const std::vector<double> values = table.column(opponent);
        std::ranges::transform(values, std::back_inserter(row), valueCell);
        row.push_back(bestAnswerCell(pack, members, values));
    }
    return map;
}

DataTable hitsTable(const Pack& pack, std::span<const Member> members, std::span<const Member> opponents) {
    const QString hitMeaning = Tr::tr("The attack that does most to a target with no guard");
    const QString countMeaning = Tr::tr("How many such hits knock out from full HP");
    DataTable hits{{{Tr::tr("You"), words, 13},
                    {Tr::tr("Opponent"), words, 13},
                    {Tr::tr("Duel"), words, 15},
                    {Tr::tr("Your best hit"), words, 15, hitMeaning},
                    {Tr::tr("Damage"), figures, 8},
                    {Tr::tr("Hits to KO"), figures, 9, countMeaning},
                    {Tr::tr("Their best hit"), words, 15, hitMeaning},
                    {Tr::tr("Damage"), figures, 8},
                    {Tr::tr("Hits to KO"), figures, 9, countMeaning},
                    {Tr::tr("Faster"), words, 7}}};
    for (const Member& member : members) {
        for (const Member& opponent : opponents) {
            const Setup setup(pack, duelPosition(pack, member, opponent));
            std::vector<DataCell> row{memberCell(pack, member), memberCell(pack, opponent), {}};
            for (const Side side : every<Side>)
                addHitCells(row, setup, side);
            row.push_back(fasterCell(pack, member, opponent));
            hits.rows.push_back(std::move(row));
        }
    }
    return hits;
}

void putValues(DataTable& hits, const DuelTable& table) {
    for (std::size_t row = 0; row < hits.rows.size(); ++row)
        hits.rows[row][hitsValueColumn] = valueCell(table.values[row]);
}

DataTable threatsTable(const Pack& pack, std::span<const Member> members, std::span<const Member> opponents,
                       std::span<const OpposingThreat> threats) {
    DataTable table{
        {{Tr::tr("Opponent"), words, 12},
         {Tr::tr("Your best answer"), words, 12},
         {Tr::tr("Its duel"), words, 14},
         {Tr::tr("Members ahead"), figures, 11, Tr::tr("How many of your members come out ahead against it")},
         {Tr::tr("What works against your answer"), words, 52}}};
    for (const OpposingThreat& threat : threats) {
        QStringList reasons;
        for (const Handicap& handicap : threat.handicaps)
            reasons << handicap.text;
        if (reasons.isEmpty() && threat.membersAhead == 0)
            reasons << Tr::tr("No simple cause: it comes down to the moves’ effects and the guessing");
        table.rows.push_back({memberCell(pack, opponents[threat.opponent]),
                              memberCell(pack, members[threat.answer]),
                              valueCell(threat.value),
                              countCell(threat.membersAhead),
                              {reasons.join(" · ")}});
    }
    return table;
}

DataTable leadsTable(const Pack& pack, std::span<const Member> members, std::span<const Member> opponents,
                     const Equilibrium& leads) {
    DataTable table{{{Tr::tr("Your lead")},
                     {Tr::tr("How often")},
                     {Tr::tr("Their lead")},
                     {Tr::tr("How often, at their best")}}};
    for (std::size_t place = 0; place < std::max(members.size(), opponents.size()); ++place) {
        std::vector<DataCell>& row = table.rows.emplace_back();
        addLeadCells(row, pack, members, leads.rowMix, place);
        addLeadCells(row, pack, opponents, leads.columnMix, place);
    }
    return table;
}

std::vector<std::size_t> mostChangedFirst(const Shifts& shifts) {
    std::vector<std::size_t> order(shifts.before.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t opponent) {
        const double before = shifts.before[opponent];
        const double after = shifts.after[opponent];
        return std::tuple(flipOf(before, after) == Flip::None, -std::abs(after - before), opponent);
    });
    return order;
}

DataTable shiftsTable(const Pack& pack, std::span<const Member> opponents, const Shifts& shifts,
                      const QString& beforeTitle, const QString& afterTitle) {
    DataTable table{
        {{Tr::tr("Opponent")},
         {beforeTitle, words, 12},
         {afterTitle, words, 12},
         {Tr::tr("Change"), figures, 6},
         {Tr::tr("Flip"), words, 7, Tr::tr("A matchup flips when it moves between behind, even and ahead")}}};
    for (const std::size_t opponent : mostChangedFirst(shifts)) {
        const double before = shifts.before[opponent];
        const double after = shifts.after[opponent];
        table.rows.push_back({memberCell(pack, opponents[opponent]),
                              valueCell(before),
                              valueCell(after),
                              {valueText(after - before), roundedValue(after - before)},
                              flipCell(before, after)});
    }
    return table;
}

} // namespace tensai
