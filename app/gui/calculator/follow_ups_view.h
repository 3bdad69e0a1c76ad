#pragma once

#include "app/gui/calculator/adviser.h"
#include "app/gui/calculator/detail_view.h"
#include "calc/preview/follow_ups.h"

class QComboBox;

namespace tensai::gui {

class ResultTable;

/// The turn after the chosen cell, if it leaves a creature Off-Balance or juggled: each follow-up against
/// each way out, and both sides' best mix.
class FollowUpsView : public DetailView {
    Q_OBJECT

public:
    explicit FollowUpsView(CalculationDocument& document);

protected:
    void forget() override;
    void refresh() override;

private:
    void showOpening();
    void showMixes();
    const Opening& opening() const;

    QComboBox* openingChoice_;
    Label* mixes_;
    ResultTable* table_;
    Adviser adviser_;
    std::vector<Opening> openings_;
};

} // namespace tensai::gui
