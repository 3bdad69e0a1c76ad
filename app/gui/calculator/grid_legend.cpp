#include "app/gui/calculator/grid_legend.h"

#include "app/gui/calculator/cell_tokens.h"

#include <QPainter>

namespace tensai::gui {

GridLegend::GridLegend(const CalculationDocument& document) : document_(document) {
    setFixedHeight(tokens_.lineHeight());
    connect(&document, &CalculationDocument::sheetChanged, this, qOverload<>(&QWidget::update));
}

void GridLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    tokens_.paint(painter, rect().adjusted(tightGap, 0, 0, 0),
                  std::array{legendTokens(document_.pack()->rules())});
}

} // namespace tensai::gui
