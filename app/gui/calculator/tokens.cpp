#include "app/gui/calculator/tokens.h"

#include "app/gui/theme/shaped_text.h"

#include <QPainter>

namespace tensai::gui {
namespace {

constexpr int tokenIconSide = 12;
constexpr int tokenSpacing = 2;

} // namespace

TokenPainter::TokenPainter()
    : lineHeight_(QFontMetrics(fontOf(TextStyle::Body)).height()),
      ascent_(QFontMetrics(fontOf(TextStyle::Body)).ascent()) {}

int TokenPainter::widthOf(const Token& token) const {
    const int text = token.text.isEmpty() ? 0 : ShapedText::of(token.text, token.style).width();
    if (token.icon.isNull())
        return text;
    return tokenIconSide - 2 * token.iconMargin + (text > 0 ? tokenSpacing + 1 + text : 0);
}

int TokenPainter::rowsFor(std::span<const TokenLine> lines, int width) const {
    int rows = 0;
    for (const TokenLine& line : lines) {
        int x = 0;
        for (const Token& token : line) {
            const int needed = widthOf(token);
            if (needed > width)
                return std::numeric_limits<int>::max();
            if (x == 0 || x + needed > width) {
                ++rows;
                x = 0;
            }
            x += needed + tokenSpacing;
        }
    }
    return rows;
}

void TokenPainter::paint(QPainter& painter, const QRect& rect, std::span<const TokenLine> lines) const {
    const int room = std::max(1, rect.height() / lineHeight_);
    const int rows = std::min(rowsFor(lines, rect.width()), room);
    int spareRows = rows - static_cast<int>(lines.size());
    QPoint at(0, rect.top() + (rect.height() - rows * lineHeight_) / 2);
    for (const TokenLine& line : lines) {
        at.setX(rect.left());
        for (const Token& token : line) {
            const int needed = widthOf(token);
            if (at.x() > rect.left() && at.x() + needed > rect.right() + 1) {
                if (spareRows <= 0) {
                    paintToken(painter, {std::min(at.x() - 1, rect.right() - gap + 2), at.y()},
                               {.text = QStringLiteral("…"), .tone = Tone::Muted});
                    break;
                }
                --spareRows;
                at = {rect.left(), at.y() + lineHeight_};
            }
            paintToken(painter, at, token);
            at.rx() += needed + tokenSpacing;
        }
        at.ry() += lineHeight_;
    }
}

void TokenPainter::paintToken(QPainter& painter, QPoint topLeft, const Token& token) const {
    if (!token.icon.isNull()) {
        token.icon.paint(&painter, topLeft.x() - token.iconMargin,
                         topLeft.y() + (lineHeight_ - tokenIconSide) / 2, tokenIconSide, tokenIconSide);
        topLeft.rx() += tokenIconSide - 2 * token.iconMargin + tokenSpacing + 1;
    }
    if (token.text.isEmpty())
        return;
    const ShapedText text = ShapedText::of(token.text, token.style);
    text.paint(painter, topLeft + QPoint(0, ascent_ - text.ascent()), token.tone);
}

} // namespace tensai::gui
