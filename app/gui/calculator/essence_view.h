#pragma once

#include "app/gui/calculator/detail_view.h"

namespace tensai::gui {

class ForecastChart;
class ResultTable;
class SideToggle;

/// When each of a side's moves can be paid for, its bars if it keeps using one, and what its opponent cannot
/// attack with this turn.
class EssenceView : public DetailView {
    Q_OBJECT

public:
    explicit EssenceView(CalculationDocument& document);

protected:
    void refresh() override;

private:
    void showMoves(Side side);
    void showForecast();
    void showActions(Side side);

    SideToggle* side_;
    ResultTable* moves_;
    Label* forecastTitle_;
    ForecastChart* forecast_;
    ResultTable* actions_;
    std::vector<Command> listed_; ///< One for each row of moves.
};

} // namespace tensai::gui
