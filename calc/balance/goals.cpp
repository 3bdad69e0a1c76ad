#include "calc/balance/goals.h"

#include <cmath>

namespace tensai {
namespace {

GoalStatus judged(bool measured, bool met) {
    if (!measured)
        return GoalStatus::Unmeasured;
    return met ? GoalStatus::Met : GoalStatus::Missed;
}

GoalStatus varietyIn(const BalanceReport& report) {
    const Popularity* commonest = commonestItem(report);
    const GoalStatus items =
        judged(report.hasBestBuilds(), commonest == nullptr || commonest->share() <= goal::mostItemShare);
    const auto isFair = [&](Action action) { return isFairShare(report.duels.shareOf(action)); };
    const GoalStatus actions = judged(report.duels.battles > 0, std::ranges::all_of(every<Action>, isFair));
    return items == GoalStatus::Missed || actions == GoalStatus::Met ? items : actions;
}

} // namespace

GoalStatus statusOf(BalanceGoal which, const BalanceReport& report) {
    const auto wasSeen = [&](Combination kind) { return report.duels.timesSeen(kind) > 0; };
    switch (which) {
    case BalanceGoal::EvenCreatures: return judged(true, std::ranges::all_of(report.ranking, isEven));
    case BalanceGoal::Variety: return varietyIn(report);
    case BalanceGoal::NoFlaws:
        return judged(report.flaws.empty() || std::ranges::any_of(report.flaws, &Flaw::proven),
                      report.flaws.empty());
    case BalanceGoal::Combinations:
        return judged(report.depth >= goal::combinationDepth && report.duels.battles > 0,
                      std::ranges::all_of(every<Combination>, wasSeen));
    case BalanceGoal::Underdogs:
        return judged(report.underdogDuels.battles > 0,
                      report.underdogDuels.winRate() >= goal::leastUnderdogWins);
    case BalanceGoal::BattleLength:
        return judged(report.teamBattles.battles > 0,
                      report.teamBattles.shareLasting(goal::fewestTurns, goal::mostTurns) >= goal::usually);
    }
    Q_UNREACHABLE();
}

bool isEven(const CreatureStanding& standing) {
    return std::abs(standing.mean) <= goal::furthestMean;
}

bool isFairShare(double actionShare) {
    return actionShare >= goal::leastActionShare && actionShare <= goal::mostActionShare;
}

const Popularity* commonestItem(const BalanceReport& report) {
    const Popularity* commonest = nullptr;
    for (const Popularity& item : report.popularity) {
        if (item.list != ListKind::Moves && (commonest == nullptr || item.taken > commonest->taken))
            commonest = &item;
    }
    return commonest;
}

} // namespace tensai
