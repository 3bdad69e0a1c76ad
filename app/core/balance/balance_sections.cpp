#include "app/core/balance/balance_sections.h"

#include "app/core/analysis_text.h"
#include "app/core/balance/goal_text.h"
#include "app/core/duel_tables.h"
#include "calc/explain/advice.h"
#include "model/members.h"
#include "model/text.h"

#include <cmath>

namespace tensai {
namespace {

DataColumn wordColumn(const QString& title, int share = 10) {
    return {title, DataColumn::Kind::Words, share};
}

DataColumn figureColumn(const QString& title, int share = 6) {
    return {title, DataColumn::Kind::Figures, share};
}

DataCell shareCell(double share) {
    return {shareText(share), share};
}

DataCell meanCell(double mean) {
    return {.text = valueText(mean), .number = mean, .heat = mean};
}

BalanceSection goalsSection(const BalanceReport& report) {
    BalanceSection section{
        Tr::tr("Goals"),
        Tr::tr("What a well-balanced pack looks like. A goal about the best builds or a greater depth is "
               "measured only by a report that has them."),
        {{wordColumn(Tr::tr("Goal"), 24), wordColumn(Tr::tr("Result"), 7), wordColumn(Tr::tr("Found"), 20)},
         {},
         2}};
    for (const BalanceGoal which : every<BalanceGoal>) {
        const GoalStatus status = statusOf(which, report);
        section.table.rows.push_back(
            {{aimOf(which)},
             {.text = wordsFor(status), .heat = std::array{1.0, -1.0, 0.0}.at(indexOf(status))},
             {figureOf(which, report)}});
    }
    return section;
}

BalanceSection rankingSection(const BalanceReport& report) {
    const Pack& pack = *report.pack;
    BalanceSection section{
        Tr::tr("Ranking"),
        Tr::tr("Each creature’s mean duel value against the others in their ready-made builds, from -1 "
               "(it always loses) to +1 (it always wins)."),
        {{wordColumn(Tr::tr("Creature")), figureColumn(Tr::tr("Mean"))}, {}, 2},
        {{}, {-goal::furthestMean, goal::furthestMean}}};
    if (report.hasBestBuilds())
        section.table.columns.push_back(figureColumn(Tr::tr("At best")));
    section.table.columns.push_back(
        wordColumn(report.hasBestBuilds() ? Tr::tr("Best build") : Tr::tr("Ready-made build"), 24));
    for (const CreatureStanding& standing : report.ranking) {
        std::vector row{memberCell(pack, standing.readyMade), meanCell(standing.mean)};
        if (standing.best)
            row.push_back(meanCell(standing.bestMean));
        row.push_back({buildText(pack, standing.best.value_or(standing.readyMade).build)});
        section.chart.bars.push_back({row[0].text, standing.mean, row[1].text, !isEven(standing)});
        section.table.rows.push_back(std::move(row));
    }
    return section;
}

BalanceSection mixSection(const BalanceReport& report) {
    BalanceSection section{
        Tr::tr("Safe mix"),
        Tr::tr("Pick a creature for a duel with these odds, and no ready-made creature comes "
               "out ahead of you. The more that take part, the more varied the game."),
        {{wordColumn(Tr::tr("Creature")), figureColumn(Tr::tr("Odds"))}}};
    std::vector<CreatureStanding> mix = report.ranking;
    constexpr double smallestOdds = 1e-9;
    std::erase_if(mix, [](const CreatureStanding& standing) { return standing.mixShare < smallestOdds; });
    std::ranges::stable_sort(mix, std::greater(), &CreatureStanding::mixShare);
    for (const CreatureStanding& standing : mix) {
        const DataCell name = memberCell(*report.pack, standing.readyMade);
        section.table.rows.push_back({name, shareCell(standing.mixShare)});
        section.chart.bars.push_back({name.text, standing.mixShare, shareText(standing.mixShare)});
    }
    return section;
}

BalanceSection popularitySection(const BalanceReport& report, ListKind list) {
    const bool best = report.hasBestBuilds();
    BalanceSection section{
        labelOf(list),
        best ? Tr::tr("How many of the best builds that could have each one do.")
             : Tr::tr("How many of the ready-made builds that could have each one do. Search for the best "
                      "builds to see which are never or always the best choice."),
        {{wordColumn(Tr::tr("Name")), figureColumn(Tr::tr("Builds")), figureColumn(Tr::tr("Out of")),
          wordColumn(best ? Tr::tr("Best choice") : Tr::tr("Chosen"), 7)}},
        {},
        Tr::tr("The pack has none.")};
    const bool isLimited = list != ListKind::Moves;
    if (isLimited)
        section.chart.limits = {goal::mostItemShare};
    for (const Popularity& item : report.popularity) {
        if (item.list != list)
            continue;
        const QString often = item.isAlways() ? Tr::tr("Always") : Tr::tr("Sometimes");
        section.table.rows.push_back({{item.name},
                                      countCell(item.taken),
                                      countCell(item.offered),
                                      {.text = item.isNever() ? Tr::tr("Never") : often,
                                       .marked = item.isNever() || item.isAlways()}});
        if (isLimited && !item.isNever())
            section.chart.bars.push_back(
                {item.name, item.share(), oddsText(item.share()), item.share() > goal::mostItemShare});
    }
    return section;
}

BalanceSection actionsSection(const BalanceReport& report) {
    BalanceSection section{
        Tr::tr("Action types"),
        fill(Tr::tr("The attacks chosen in best play. Duels played out: %1."), report.duels.battles),
        {{wordColumn(Tr::tr("Action type")), figureColumn(Tr::tr("Attacks")), figureColumn(Tr::tr("Share"))}},
        {{}, {goal::leastActionShare, goal::mostActionShare}},
        Tr::tr("No duel was played.")};
    if (report.duels.battles == 0)
        return section;
    for (const Action action : every<Action>) {
        const double share = report.duels.shareOf(action);
        section.table.rows.push_back(
            {{labelOf(action)}, countCell(report.duels.attacks[action]), shareCell(share)});
        section.chart.bars.push_back({labelOf(action), share, shareText(share), !isFairShare(share)});
    }
    return section;
}

BalanceSection combinationsSection(const BalanceReport& report) {
    BalanceSection section{
        Tr::tr("Combinations"),
        Tr::tr("How often, in those duels, one move gave a status that another made use of."),
        {{wordColumn(Tr::tr("Combination")), wordColumn(Tr::tr("First")), wordColumn(Tr::tr("Then")),
          figureColumn(Tr::tr("Times"))}},
        {},
        Tr::tr("None was played.")};
    for (const auto& [oneTwo, times] : report.duels.oneTwos)
        section.table.rows.push_back(
            {{titleOf(oneTwo.kind)}, {oneTwo.opener}, {oneTwo.finisher}, countCell(times)});
    return section;
}

BalanceSection lengthSection(const QString& title, const PlayRecord& record, int turnsPerBar) {
    BalanceSection section{title,
                           fill(Tr::tr("Battles played out: %1. Turns of the middle one: %2."),
                                record.battles, record.medianTurns()),
                           {{wordColumn(Tr::tr("Turns")), figureColumn(Tr::tr("Share"))}},
                           {},
                           Tr::tr("None was played.")};
    int next = 0;
    for (const auto& [turns, count] : record.lengths) {
        if (turns < next)
            continue;
        const int from = turns - turns % turnsPerBar;
        next = from + turnsPerBar;
        const QString label = turnsPerBar == 1 ? asText(from) : fill(Tr::tr("%1 to %2"), from, next - 1);
        const double share = record.shareLasting(from, next - 1);
        section.table.rows.push_back({{label, from}, shareCell(share)});
        section.chart.bars.push_back({label, share, shareText(share)});
    }
    return section;
}

QString flawText(const Flaw& flaw) {
    if (flaw.kind == FlawKind::Knockout)
        return fill(Tr::tr("One hit of %1 knocks it out"), flaw.move);
    if (flaw.kind == FlawKind::Wall)
        return flaw.move.isEmpty() ? Tr::tr("A wall, just by resting")
                                   : fill(Tr::tr("A wall, by repeating %1"), flaw.move);
    return flaw.move.isEmpty() ? Tr::tr("A lock, from the first turn")
                               : fill(Tr::tr("A lock, after a free turn for %1"), flaw.move);
}

BalanceSection flawsSection(const BalanceReport& report) {
    BalanceSection section{
        Tr::tr("Walls and locks"),
        Tr::tr("Between ready-made builds. A wall can never be knocked out by that opponent, a lock keeps it "
               "from ever using a move, and a one-hit knockout needs no status or raised stage."),
        {{wordColumn(Tr::tr("Creature")), wordColumn(Tr::tr("Against")),
          wordColumn(Tr::tr("What happens"), 24)}},
        {},
        Tr::tr("No wall, lock or one-hit knockout was found.")};
    const auto cellFor = [&](CreatureId id) {
        return DataCell{.text = report.pack->creatures[id].name, .creature = id};
    };
    for (const Flaw& flaw : report.flaws)
        section.table.rows.push_back(
            {cellFor(flaw.culprit),
             cellFor(flaw.victim),
             {.text = flawText(flaw), .note = flaw.proven ? QString() : Tr::tr("likely, but not proven")}});
    return section;
}

DataCell movedCell(MovedFigure::Unit unit, std::optional<double> figure) {
    if (!figure)
        return {Tr::tr("None")};
    if (unit == MovedFigure::Unit::Count)
        return countCell(std::lround(*figure));
    return unit == MovedFigure::Unit::Share ? shareCell(*figure) : meanCell(*figure);
}

BalanceSection movedSection(const BalanceReport& report, const Baseline& baseline) {
    BalanceSection section{
        Tr::tr("What moved"),
        fill(Tr::tr("Since the report on %1. Creatures’ means are exact; shares and turns come from played "
                    "battles, so a small change in them may be chance."),
             baseline.packName),
        {{wordColumn(Tr::tr("Figure"), 12), figureColumn(Tr::tr("Before")), figureColumn(Tr::tr("Now")),
          figureColumn(Tr::tr("Change"))}},
        {},
        Tr::tr("Nothing moved.")};
    for (const MovedFigure& figure : whatMoved(baseline, baselineOf(report))) {
        const bool inBoth = figure.before && figure.after;
        const DataCell change = inBoth ? movedCell(figure.unit, figure.change()) : DataCell();
        section.table.rows.push_back({{figure.name},
                                      movedCell(figure.unit, figure.before),
                                      movedCell(figure.unit, figure.after),
                                      change});
        if (inBoth && figure.unit == MovedFigure::Unit::Value)
            section.chart.bars.push_back({figure.name, figure.change(), change.text});
    }
    return section;
}

} // namespace

std::pair<double, double> BarChart::range() const {
    std::vector<double> values = limits;
    values.push_back(0);
    for (const ChartBar& bar : bars)
        values.push_back(bar.value);
    const auto [least, most] = std::ranges::minmax(values);
    return {least, most > least ? most : 1};
}

std::vector<BalanceSection> sectionsOf(const BalanceReport& report, const std::optional<Baseline>& baseline) {
    std::vector sections{goalsSection(report), rankingSection(report), mixSection(report)};
    for (const ListKind list : {ListKind::Moves, ListKind::Signs, ListKind::Weapons, ListKind::Trinkets})
        sections.push_back(popularitySection(report, list));
    constexpr int teamTurnsPerBar = 5;
    sections.insert(sections.end(),
                    {actionsSection(report), combinationsSection(report),
                     lengthSection(Tr::tr("Length of duels"), report.duels, 1),
                     lengthSection(Tr::tr("Length of six-on-sixes"), report.teamBattles, teamTurnsPerBar),
                     flawsSection(report)});
    if (baseline)
        sections.push_back(movedSection(report, *baseline));
    return sections;
}

} // namespace tensai
