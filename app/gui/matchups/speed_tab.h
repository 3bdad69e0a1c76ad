#pragma once

#include "app/gui/matchups/analysis_tab.h"

namespace tensai::gui {

/// Who moves before whom, under every sign and trinket.
class SpeedTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit SpeedTab(const Context& context);

private:
    Work plan() override;
};

} // namespace tensai::gui
