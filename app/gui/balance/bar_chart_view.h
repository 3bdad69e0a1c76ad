#pragma once

#include "app/core/balance/balance_sections.h"

#include <QWidget>

namespace tensai::gui {

/// Paints a `BarChart`, one bar to a line. The table beside it has the same figures for screen readers.
class BarChartView : public QWidget {
    Q_OBJECT

public:
    void setChart(BarChart chart);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int lineHeight() const { return fontMetrics().height() + 1; }

    BarChart chart_;
};

} // namespace tensai::gui
