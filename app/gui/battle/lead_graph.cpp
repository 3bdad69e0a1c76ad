#include "app/gui/battle/lead_graph.h"

#include "app/gui/theme/painting.h"
#include "model/text.h"

#include <QMouseEvent>

namespace tensai::gui {

LeadGraph::LeadGraph(QString upper, QString lower) : upper_(std::move(upper)), lower_(std::move(lower)) {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(200, 80);
}

void LeadGraph::setValues(std::vector<double> values, std::size_t moments) {
    values_ = std::move(values);
    last_ = std::max<std::size_t>(moments, 2) - 1;
    setCurrent(current_);
}

void LeadGraph::setCurrent(std::size_t moment) {
    current_ = moment;
    setAccessibleDescription(currentText());
    update();
}

QRectF LeadGraph::plot() const {
    return QRectF(rect()).adjusted(gap, gap, -gap, -gap);
}

QString LeadGraph::currentText() const {
    if (current_ >= values_.size())
        return Tr::tr("Working it out…");
    const double value = values_[current_];
    const QString size = QString::number(std::abs(value), 'f', 2);
    return size.toDouble() == 0 ? Tr::tr("Level")
                                : fill(Tr::tr("%1: ahead by %2"), value > 0 ? upper_ : lower_, size);
}

void LeadGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), mixed(colors().surface, colors().raised, 0.35), colors().border);
    if (hasFocus())
        paintFocusRing(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = plot();
    const qreal middle = area.center().y();
    const auto across = [&](std::size_t moment) { return area.left() + area.width() * moment / last_; };

    // Most leads are small beside a win, and the root gives them room.
    QPolygonF line;
    for (const double value : values_)
        line << QPointF(across(line.size()),
                        middle - std::copysign(std::sqrt(std::abs(value)), value) * area.height() / 2);
    if (!line.isEmpty()) {
        const QPolygonF filled = QPolygonF(line)
                                 << QPointF(line.back().x(), middle) << QPointF(area.left(), middle);
        painter.setPen(Qt::NoPen);
        for (const bool above : {true, false}) {
            painter.setClipRect(QRectF(0, above ? 0 : middle, width(), middle));
            painter.setBrush(colors().tint(above ? Tone::Good : Tone::Bad, 1));
            painter.drawPolygon(filled);
        }
        painter.setClipping(false);
    }
    painter.setPen(colors().border);
    painter.drawLine(QLineF(area.left(), middle, area.right(), middle));
    painter.setPen(QPen(colors().muted, 1.5));
    painter.drawPolyline(line);
    painter.setPen(QPen(colors().accent, 1.5));
    painter.drawLine(QLineF(across(current_), area.top(), across(current_), area.bottom()));
    if (current_ < values_.size()) {
        painter.setBrush(colors().accent);
        painter.drawEllipse(line[static_cast<qsizetype>(current_)], 3, 3);
    }

    const QRect top(wideGap, tightGap, width() / 2, fontMetrics().height());
    paintText(painter, top, "▲ " + upper_, TextStyle::Caption, Tone::Good);
    paintText(painter, top.translated(0, height() - top.height() - gap), "▼ " + lower_, TextStyle::Caption,
              Tone::Bad);
    const bool above = current_ < values_.size() && values_[current_] > 0;
    paintText(painter,
              top.translated(width() / 2 - 2 * wideGap - gap, above ? height() - top.height() - gap : 0),
              currentText(), TextStyle::Small, Tone::Plain, Qt::AlignRight);
}

void LeadGraph::mousePressEvent(QMouseEvent* event) {
    emit picked(
        qRound((event->position().x() - plot().left()) / plot().width() * static_cast<double>(last_)));
}

void LeadGraph::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        emit picked(static_cast<int>(current_) + (event->key() == Qt::Key_Left ? -1 : 1));
    else
        QWidget::keyPressEvent(event);
}

} // namespace tensai::gui
