#pragma once

#include "app/gui/theme/theme.h"

#include <QCache>
#include <QIcon>
#include <QStaticText>

#include <span>

namespace tensai::gui {

/// An icon, a few words, or both, which stay together on a line.
struct Token {
    QIcon icon;
    QString text;
    TextStyle style = TextStyle::Small;
    Tone tone = Tone::Plain;
    int iconMargin = 0; ///< Of its icon's own empty room on each side, which the line can do without.
};

using TokenLine = std::vector<Token>;

/// Lays out and paints lines of tokens. A grid has hundreds, and shaping their text would be most of the time
/// that a repaint takes, so each text is shaped once.
class TokenPainter {
public:
    TokenPainter();

    int lineHeight() const { return lineHeight_; }
    int widthOf(const Token& token) const;

    /// How many rows the lines take when each wraps at `width`.
    int rowsFor(std::span<const TokenLine> lines, int width) const;

    /// In the middle of `rect` from top to bottom. What does not fit gives way to an ellipsis.
    void paint(QPainter& painter, const QRect& rect, std::span<const TokenLine> lines) const;

    /// One line of text from the left, cut short with an ellipsis if need be.
    void paint(QPainter& painter, const QRect& rect, const QString& text, TextStyle style, Tone tone) const;

private:
    struct Face {
        QFont font;
        QFontMetrics metrics;
    };

    struct Shaped {
        QStaticText text;
        int width;
    };

    /// Good until the next call.
    const Shaped& shaped(const Token& token) const;
    const Face& faceOf(const Token& token) const { return faces_[indexOf(token.style)]; }
    void paintToken(QPainter& painter, QPoint topLeft, const Token& token) const;

    std::vector<Face> faces_;
    int lineHeight_;
    mutable QCache<std::pair<QString, int>, Shaped> shapes_{2000};
};

} // namespace tensai::gui
