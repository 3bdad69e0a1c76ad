#pragma once

#include "app/gui/matchups/analysis_tab.h"

namespace tensai::gui {

/// Every member against every opponent.
class HeatMapTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit HeatMapTab(const Context& context);

private:
    Work plan() override;
};

} // namespace tensai::gui
