#pragma once

#include "app/gui/theme/theme.h"

#include <QPainter>

namespace tensai::gui {

/// A rounded box, with a one-pixel outline unless that colour is invalid.
void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline = {},
              qreal radius = cornerRadius);

/// The mark of whatever has the keyboard.
void paintFocusRing(QPainter& painter, const QRectF& rect);

/// One line of plain text, cut short with an ellipsis if need be. Returns the width that it took.
int paintText(QPainter& painter, const QRect& rect, const QString& text, TextStyle style = TextStyle::Body,
              Tone tone = Tone::Plain, Qt::Alignment alignment = Qt::AlignLeft);

/// A bar filled to a share from 0 to 1.
void paintBar(QPainter& painter, const QRectF& rect, double share, const QColor& fill);

} // namespace tensai::gui
