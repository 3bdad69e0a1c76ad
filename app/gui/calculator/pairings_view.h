#pragma once

#include "app/gui/calculator/detail_view.h"

class QCheckBox;

namespace tensai::gui {

class ResultTable;
class SideToggle;
class WheelView;

/// One side's attacks against each of the five guards and none, beside the two wheels.
class PairingsView : public DetailView {
    Q_OBJECT

public:
    explicit PairingsView(CalculationDocument& document);

protected:
    void refresh() override;

private:
    void listAttacks(Side side);
    void markWheels();

    SideToggle* attacker_;
    QCheckBox* wholePool_;
    ResultTable* table_;
    WheelView* elements_;
    WheelView* actions_;
    std::vector<ReadyMove> attacks_; ///< One for each row.
};

} // namespace tensai::gui
