#pragma once

#include "app/gui/theme/theme.h"

#include <QStaticText>

class QPainter;

namespace tensai::gui {

/// One line of plain text, ready to paint. Shaping would be much of the time that a repaint takes, so recent
/// lines are kept. Only for the window's thread.
class ShapedText {
public:
    static ShapedText of(const QString& text, TextStyle style);

    /// Cut short with an ellipsis if it is wider than `width`.
    static ShapedText fitting(const QString& text, TextStyle style, int width);

    int width() const { return qCeil(text_.size().width()); }
    int height() const { return height_; }
    int ascent() const { return ascent_; }

    void paint(QPainter& painter, QPoint topLeft, Tone tone) const;

private:
    ShapedText(QString text, TextStyle style);

    QStaticText text_;
    QFont font_;
    int height_;
    int ascent_;
};

} // namespace tensai::gui
