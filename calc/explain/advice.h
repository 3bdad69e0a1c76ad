#pragma once

#include "calc/explain/naming.h"
#include "calc/solver/reads.h"
#include "calc/solver/solve.h"

// What a solved position says, in words for the first side's player.
namespace tensai {

/// "+0.183".
QString valueText(double value);

/// "62%"; "<1%" and ">99%" where rounding would hide that there is a choice.
QString oddsText(double odds);

/// "You are slightly ahead", "They can force a win within 3 turns".
QString standingText(const Setup& setup, const Solution& solution);

/// "Bear Hug 62% and Rest 38%", the likeliest first, or "Bear Hug every time".
QString mixText(const Naming& naming, const State& state, Side side, const Mix& mix);

/// "Bear Hug always does better".
QString beatenText(const Naming& naming, const State& state, Side side, const NeverWorthPicking& beaten);

/// One sentence for each rung.
QStringList ladderText(const Naming& naming, const State& state, const std::vector<Rung>& ladder);

/// What the first side gains by its reply to a read, and what it risks.
QString readText(const Naming& naming, const State& state, const Read& read);

} // namespace tensai
