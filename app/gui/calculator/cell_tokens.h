#pragma once

#include "app/gui/calculator/tokens.h"
#include "calc/preview/cell.h"

namespace tensai::gui {

enum class Brevity : std::uint8_t { Words, Marks, MarksWithoutShares };

/// What a cell shows: a line for what happens to the opposing creature, then one for the user's own. A line
/// with nothing to say is left out.
std::vector<TokenLine> tokensOf(const Cell& cell, const Rules& rules, Brevity brevity);

/// What the marks mean.
TokenLine legendTokens(const Rules& rules);

} // namespace tensai::gui
