#pragma once

#include "calc/rules/setup.h"
#include "model/command.h"
#include "model/luck.h"

namespace tensai {

/// One way that a turn's luck can fall.
struct Outcome {
    double chance = 0;
    Luck luck;
    State after;
};

/// A coin and two Off-Balance chances.
inline constexpr std::size_t maxOutcomes = 8;

using Outcomes = ShortList<Outcome, maxOutcomes>;

/// Every way that the luck of two legal commands can fall; the chances add up to 1. Two outcomes may leave
/// the same state, as both orders of a speed tie can. Those without chance knocks come first in each order.
Outcomes outcomesOf(const Setup& setup, const State& state, Commands commands);

} // namespace tensai
