#pragma once

#include "app/gui/calculator/tokens.h"
#include "app/gui/documents/calculation_document.h"

#include <QWidget>

namespace tensai::gui {

/// One line that says what the grid's marks mean.
class GridLegend : public QWidget {
    Q_OBJECT

public:
    explicit GridLegend(const CalculationDocument& document);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const CalculationDocument& document_;
    TokenPainter tokens_;
};

} // namespace tensai::gui
