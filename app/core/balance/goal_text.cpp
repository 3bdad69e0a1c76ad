#include "app/core/balance/goal_text.h"

#include "app/core/analysis_text.h"
#include "app/core/balance/baseline.h"
#include "calc/explain/advice.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai {
namespace {

QString varietyFigure(const BalanceReport& report) {
    const auto shareOfAttacks = [&](Action action) { return report.duels.shareOf(action); };
    const auto [least, most] = std::ranges::minmax(every<Action>, {}, shareOfAttacks);
    QStringList parts;
    if (report.duels.battles > 0)
        parts << fill(Tr::tr("%1 %2 to %3 %4"), labelOf(least), shareText(shareOfAttacks(least)),
                      labelOf(most), shareText(shareOfAttacks(most)));
    if (!report.hasBestBuilds())
        parts << Tr::tr("best builds not searched for");
    else if (const Popularity* item = commonestItem(report))
        parts << fill(Tr::tr("%1 in %2 of %3"), item->name, item->taken, item->offered);
    return parts.join("; ");
}

template <class Kind>
QString countsText(const std::function<int(Kind)>& count) {
    QStringList parts;
    for (const Kind kind : every<Kind>)
        parts << fill(Tr::tr("%1: %2"), titleOf(kind), count(kind));
    return parts.join(". ");
}

} // namespace

QString aimOf(BalanceGoal which) {
    switch (which) {
    case BalanceGoal::EvenCreatures:
        return fill(Tr::tr("Every creature’s mean duel value is within %1 of zero"),
                    QString::number(goal::furthestMean));
    case BalanceGoal::Variety:
        return fill(
            Tr::tr("Each action type is %1 to %2 of attacks, and no sign, weapon or trinket is in over "
                   "%3 of the best builds"),
            oddsText(goal::leastActionShare), oddsText(goal::mostActionShare), oddsText(goal::mostItemShare));
    case BalanceGoal::NoFlaws: return Tr::tr("No unbreakable wall, endless lock or one-hit knockout");
    case BalanceGoal::Combinations:
        return fill(Tr::tr("The design’s three combinations are played when looking %1"),
                    depthText(goal::combinationDepth));
    case BalanceGoal::Underdogs:
        return fill(Tr::tr("An elemental underdog with the covering weapon wins at least %1 of its duels"),
                    oddsText(goal::leastUnderdogWins));
    case BalanceGoal::BattleLength:
        return fill(Tr::tr("A six-on-six usually (%1 of the time or more) lasts %2 to %3 turns"),
                    oddsText(goal::usually), goal::fewestTurns, goal::mostTurns);
    }
    Q_UNREACHABLE();
}

QString figureOf(BalanceGoal which, const BalanceReport& report) {
    const auto meanText = [&](const CreatureStanding& standing) {
        return displayName(*report.pack, standing.readyMade) + ' ' + valueText(standing.mean);
    };
    const auto ifPlayed = [](const PlayRecord& record, const QString& figure) {
        return record.battles > 0 ? figure : Tr::tr("None was played");
    };
    const PlayRecord& teams = report.teamBattles;
    switch (which) {
    case BalanceGoal::EvenCreatures:
        return fill(Tr::tr("%1 to %2"), meanText(report.ranking.back()), meanText(report.ranking.front()));
    case BalanceGoal::Variety: return varietyFigure(report);
    case BalanceGoal::NoFlaws:
        return countsText<FlawKind>([&](FlawKind kind) { return report.countOf(kind); });
    case BalanceGoal::Combinations:
        return ifPlayed(report.duels, countsText<Combination>(
                                          [&](Combination kind) { return report.duels.timesSeen(kind); }));
    case BalanceGoal::Underdogs:
        return ifPlayed(report.underdogDuels,
                        fill(Tr::tr("%1: %2 of %3"), shareText(report.underdogDuels.winRate()),
                             report.underdogDuels.firstSideWins, report.underdogDuels.battles));
    case BalanceGoal::BattleLength:
        return ifPlayed(teams, fill(Tr::tr("%1 of %2 do; the middle one lasts %3"),
                                    oddsText(teams.shareLasting(goal::fewestTurns, goal::mostTurns)),
                                    teams.battles, teams.medianTurns()));
    }
    Q_UNREACHABLE();
}

QString wordsFor(GoalStatus status) {
    return std::array{Tr::tr("Met"), Tr::tr("Missed"), Tr::tr("Not measured")}.at(indexOf(status));
}

QString titleOf(Combination kind) {
    return std::array{Tr::tr("Flames passed on"), Tr::tr("Juggled, then Aerial"),
                      Tr::tr("Unstable, then priority")}
        .at(indexOf(kind));
}

QString shareText(double share) {
    return fill(Tr::tr("%1%"), QString::number(share * 100, 'f', 1));
}

QString summaryOf(const BalanceReport& report) {
    const auto countWith = [&](GoalStatus status) {
        return std::ranges::count(every<BalanceGoal>, status,
                                  [&](BalanceGoal which) { return statusOf(which, report); });
    };
    return fill(Tr::tr("%1: %2 creatures, looking %3. Goals: %4 met, %5 missed, %6 not measured."),
                report.pack->name(), report.ranking.size(), depthText(report.depth),
                countWith(GoalStatus::Met), countWith(GoalStatus::Missed), countWith(GoalStatus::Unmeasured));
}

} // namespace tensai
