#pragma once

#include "app/gui/theme/theme.h"

#include <QIcon>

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

/// Lays out and paints lines of tokens.
class TokenPainter {
public:
    TokenPainter();

    int lineHeight() const { return lineHeight_; }
    int widthOf(const Token& token) const;

    /// How many rows the lines take when each wraps at `width`.
    int rowsFor(std::span<const TokenLine> lines, int width) const;

    /// In the middle of `rect` from top to bottom. What does not fit gives way to an ellipsis.
    void paint(QPainter& painter, const QRect& rect, std::span<const TokenLine> lines) const;

private:
    void paintToken(QPainter& painter, QPoint topLeft, const Token& token) const;

    int lineHeight_;
    int ascent_;
};

} // namespace tensai::gui
