#pragma once

#include "calc/dice.h"
#include "calc/rules/setup.h"

namespace tensai {

/// How far `practiceGain` strays between two battles of six a side.
inline constexpr double practiceNoise = 0.16;

/// The first side's gain in health over a quick battle, in which both look one turn ahead. Each turn counts
/// for what it was worth before the dice fell, so a few of these say as much as many wins and losses.
double practiceGain(const Setup& setup, Dice dice);

} // namespace tensai
