#pragma once

#include "calc/explain/naming.h"
#include "calc/preview/cell.h"

// A whole turn in a few words.
namespace tensai {

/// "Razor deals 45 (12%); Guiredaro deals 158 (52%); Razor gets Grappled", in the order of the moves.
QString courseSummary(const Naming& naming, const Course& course);

/// One sentence for a chat message: who does what, and what comes of it in each order.
QString cellSummary(const Naming& naming, const State& state, const Cell& cell);

} // namespace tensai
