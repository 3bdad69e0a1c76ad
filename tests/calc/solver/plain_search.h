#pragma once

#include "calc/solver/mix.h"

namespace tensai::test {

/// The value of a position just as the rules define it: every cell, every outcome, no table and no pruning.
double plainValue(const Setup& setup, const State& state, int depth);

CommandMatrix plainMatrix(const Setup& setup, const State& state, int depth);

} // namespace tensai::test
