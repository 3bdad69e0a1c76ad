#include "app/gui/theme/painting.h"

#include "app/gui/theme/shaped_text.h"

#include <QStyle>

namespace tensai::gui {

void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline,
              qreal radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    const qreal inset = outline.isValid() ? 0.5 : 0;
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintFocusRing(QPainter& painter, const QRectF& rect) {
    paintBox(painter, rect, {}, colors().accent);
    paintBox(painter, rect.adjusted(1, 1, -1, -1), {}, colors().accent, cornerRadius - 1);
}

int paintText(QPainter& painter, const QRect& rect, const QString& text, TextStyle style, Tone tone,
              Qt::Alignment alignment) {
    if (text.isEmpty())
        return 0;
    const ShapedText line = ShapedText::fitting(text, style, rect.width());
    const QSize size(line.width(), line.height());
    line.paint(painter,
               QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignVCenter, size, rect).topLeft(),
               tone);
    return size.width();
}

void paintBar(QPainter& painter, const QRectF& rect, double share, const QColor& fill) {
    const qreal radius = rect.height() / 2;
    paintBox(painter, rect, colors().raised, {}, radius);
    if (share > 0) {
        const qreal width = std::max(rect.width() * std::min(share, 1.0), 2.0);
        paintBox(painter, QRectF(rect.topLeft(), QSizeF(width, rect.height())), fill, {}, radius);
    }
}

} // namespace tensai::gui
