#pragma once

#include "calc/explain/naming.h"
#include "calc/explain/step.h"
#include "model/luck.h"

namespace tensai {

/// Plays two legal commands on a copy of `state` and tells what happens, in order.
std::vector<Step> tellTurn(const Naming& naming, const State& state, Commands commands, Luck luck);

} // namespace tensai
