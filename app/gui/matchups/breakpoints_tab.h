#pragma once

#include "app/gui/matchups/analysis_tab.h"

class QSpinBox;

namespace tensai::gui {

/// The signs and trinkets with which a member survives, knocks out or moves first.
class BreakpointsTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit BreakpointsTab(const Context& context);

private:
    Work plan() override;
    void adopt() override;
    QSpinBox* hpBox(const char* objectName, const QString& accessibleName);

    QComboBox* member_;
    QComboBox* opponent_;
    PerSide<QSpinBox*> hp_;
};

} // namespace tensai::gui
