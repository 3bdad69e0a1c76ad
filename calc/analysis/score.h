#pragma once

#include "calc/analysis/duels.h"

// A team's score, from 0 to 100. Every weight is positive, so it never falls when a duel's value rises.
namespace tensai {

/// How much a team's best answer to an opponent counts, then its second best, and so on. They add up to 100.
inline constexpr std::array<int, teamSize> answerWeights{25, 15, 15, 15, 15, 15};

/// The share of those points that an even duel earns. In full battles the opponent switches to whatever a
/// member loses to, so its losses foretell the result far better than the size of its wins.
inline constexpr double evenShare = 0.75;

/// Scores that differ by less are the same.
inline constexpr double scoreNoise = 1e-7;

/// Against one opponent, from each member's value. An empty place counts as a sure loss.
double scoreAgainst(std::span<const double> values);

/// A way to rate the values against one opponent.
using Yardstick = double (*)(std::span<const double> values);

/// The mean of `scoreAgainst` over the opponents; 0 without any.
double scoreOf(const DuelTable& table);

/// The row that does best against an opponent. There must be one.
Place bestAnswerTo(const DuelTable& table, std::size_t opponent);

/// The best value against each opponent: -1 without any member.
std::vector<double> bestAnswers(const DuelTable& table);

/// 0 for none.
double meanOf(std::span<const double> values);

} // namespace tensai
