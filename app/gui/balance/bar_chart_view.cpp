#include "app/gui/balance/bar_chart_view.h"

#include "app/gui/theme/painting.h"

#include <QPaintEvent>

namespace tensai::gui {

void BarChartView::setChart(BarChart chart) {
    chart_ = std::move(chart);
    setMinimumHeight(lineHeight() * static_cast<int>(chart_.bars.size()));
    update();
}

void BarChartView::paintEvent(QPaintEvent* event) {
    if (chart_.bars.empty())
        return;
    const int count = static_cast<int>(chart_.bars.size());
    const int line = std::min(height() / count, 2 * lineHeight());
    const int labelWidth = width() / 3;
    const int figureWidth = fontMetrics().horizontalAdvance("+100.0%");
    const QRectF track(labelWidth + gap, 0, width() - labelWidth - figureWidth - 2 * gap, count * line);
    const std::pair<double, double> range = chart_.range();
    const auto xOf = [&](double value) {
        return track.left() + track.width() * (value - range.first) / (range.second - range.first);
    };

    QPainter painter(this);
    for (int index = 0; index < count; ++index) {
        const ChartBar& bar = chart_.bars[index];
        const QRect room(0, index * line, width(), line);
        if (!event->rect().intersects(room))
            continue;
        paintText(painter, {0, room.top(), labelWidth, line}, bar.label, TextStyle::Small, Tone::Plain,
                  Qt::AlignRight);
        const QRectF box(QPointF(xOf(std::min(bar.value, 0.0)), room.top() + line * 0.2),
                         QPointF(xOf(std::max(bar.value, 0.0)), room.top() + line * 0.8));
        paintBox(painter, box, bar.offTarget ? colors().bad : colors().accent, {}, 2);
        paintText(painter, room, bar.text, TextStyle::Small, bar.offTarget ? Tone::Bad : Tone::Muted,
                  Qt::AlignRight);
    }
    const auto paintRule = [&](double value, Qt::PenStyle style) {
        painter.setPen(QPen(colors().muted, 1, style));
        painter.drawLine(QLineF(xOf(value), track.top(), xOf(value), track.bottom()));
    };
    paintRule(0, Qt::SolidLine);
    for (const double limit : chart_.limits)
        paintRule(limit, Qt::DashLine);
}

} // namespace tensai::gui
