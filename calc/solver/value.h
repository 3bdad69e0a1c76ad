#pragma once

#include "calc/rules/commands.h"

// What a position is worth without looking ahead. Every value is the first side's, from -1 to +1.
namespace tensai {

/// The deepest that a search may look, in turns.
inline constexpr int maxDepth = 30;

/// A value as `side` sees it: more is better.
constexpr double valueFor(Side side, double value) {
    return side == Side::First ? value : 0 - value;
}

/// The mean over a side's members of HP divided by maximum HP.
double healthOf(const Setup& setup, const State& state, Side side);

/// +1, -1 or 0.
constexpr double valueOf(Verdict verdict) {
    return verdict == Verdict::FirstWins ? 1 : verdict == Verdict::SecondWins ? -1 : 0;
}

/// The value at depth 0: the verdict of a battle that is over, or else the lead in health.
double standingValue(const Setup& setup, const State& state);

/// To nine decimals. The last digits of a double depend on the order of a search, and so on its threads.
double roundedValue(double value);

} // namespace tensai
