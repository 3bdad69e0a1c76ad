#pragma once

#include "app/gui/matchups/analysis_tab.h"

namespace tensai::gui {

/// One against all, or all against one, with each side's best hit.
class DuelsTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit DuelsTab(const Context& context);

private:
    Work plan() override;
    void adopt() override;

    QComboBox* mode_;
    QComboBox* member_;
    QComboBox* opponent_;
};

} // namespace tensai::gui
