#pragma once

#include "app/gui/matchups/analysis_tab.h"

namespace tensai::gui {

/// For a `shiftsTable` of two groups' best answers: the duel behind each value.
DuelAt duelsOfShifts(const Analysis& analysis, const std::array<std::vector<Member>, 2>& groups);

/// What such a table's cells do.
QString shiftsExplanation();

} // namespace tensai::gui
