#pragma once

#include "app/gui/calculator/result_table.h"
#include "calc/preview/pairings.h"

namespace tensai::gui {

/// A move's name with its action type's icon, and its description as the tooltip.
TableEntry moveEntry(const ReadyMove& move, const Rules& rules);

/// "158 (52%)", "240 (112%) KO", "none".
QString damageText(const Strike& strike, int targetMaxHp, bool knocksOut);

} // namespace tensai::gui
