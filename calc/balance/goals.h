#pragma once

#include "calc/balance/balance.h"

// What a well-balanced pack looks like, and whether a report shows one.
namespace tensai {

enum class BalanceGoal : std::uint8_t {
    EvenCreatures,
    Variety,
    NoFlaws,
    Combinations,
    Underdogs,
    BattleLength
};
template <>
inline constexpr std::size_t enumSize<BalanceGoal> = 6;

enum class GoalStatus : std::uint8_t { Met, Missed, Unmeasured };

namespace goal {
inline constexpr double furthestMean = 0.15;
inline constexpr double leastActionShare = 0.12;
inline constexpr double mostActionShare = 0.28;
inline constexpr double mostItemShare = 0.25;
inline constexpr int combinationDepth = 5;
inline constexpr double leastUnderdogWins = 0.15;
inline constexpr int fewestTurns = 20;
inline constexpr int mostTurns = 45;
inline constexpr double usually = 2.0 / 3;
} // namespace goal

/// A goal with a part that was not measured is missed if another part is, and otherwise unmeasured.
GoalStatus statusOf(BalanceGoal which, const BalanceReport& report);

bool isEven(const CreatureStanding& standing);
bool isFairShare(double actionShare);

/// The sign, weapon or trinket in the most builds; null if the pack has none.
const Popularity* commonestItem(const BalanceReport& report);

} // namespace tensai
