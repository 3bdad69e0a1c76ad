#pragma once

#include "app/gui/matchups/analysis_tab.h"

namespace tensai::gui {

/// The opponents that the team answers worst and, against a team, whom to lead with.
class ThreatsTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit ThreatsTab(const Context& context);

private:
    Work plan() override;

    Label* leadsHeadline_;
    DataTableView* leads_;
    QWidget* leadsPart_;
};

} // namespace tensai::gui
