#include "app/gui/calculator/cell_delegate.h"

#include "app/gui/calculator/cell_tokens.h"
#include "app/gui/theme/painting.h"
#include "calc/explain/advice.h"

#include <QAbstractItemView>

namespace tensai::gui {

CellDelegate::CellDelegate(const GridModel& grid, QAbstractItemView& view)
    : QAbstractItemDelegate(&view), grid_(grid), view_(view) {}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Cell* cell = grid_.cellAt(index);
    if (cell == nullptr)
        return;
    const QRect box = option.rect.adjusted(1, 1, -1, -1);
    const double heat = grid_.heatOf(*cell).value_or(0);
    painter->fillRect(box, mixed(colors().heat(heat), colors().window, std::abs(heat) < 0.05 ? 0.45 : 0));
    const QRect inside = box.adjusted(tightGap, 1, -2, -1);
    tokens_.paint(*painter, inside, linesFor(*cell, inside.size()));
    if (index == view_.currentIndex()) {
        painter->setPen(
            QPen(view_.hasFocus() ? colors().accent : mixed(colors().accent, colors().surface, 0.3), 2,
                 Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(box);
    }
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {}; // The view shares out its own room.
}

std::vector<TokenLine> CellDelegate::linesFor(const Cell& cell, QSize room) const {
    constexpr int narrowestForWords = 8;
    const int rows = std::max(1, room.height() / tokens_.lineHeight());
    const auto fit = [&](const std::vector<TokenLine>& lines) {
        return tokens_.rowsFor(lines, room.width()) <= rows;
    };
    std::vector<TokenLine> worth;
    if (const auto value = grid_.shownValueOf(cell))
        worth.push_back({{.text = valueText(*value), .style = TextStyle::Strong}});
    const auto linesIn = [&](Brevity brevity) {
        std::vector<TokenLine> lines = tokensOf(cell, grid_.scene().setup.rules(), brevity);
        lines.insert(lines.begin(), worth.begin(), worth.end());
        return lines;
    };
    if (room.width() >= narrowestForWords * tokens_.lineHeight()) {
        if (auto words = linesIn(Brevity::Words); fit(words))
            return words;
    }
    std::vector<TokenLine> marks = linesIn(Brevity::Marks);
    if (!fit(marks))
        marks = linesIn(Brevity::MarksWithoutShares);
    if (!worth.empty())
        return fit(marks) ? marks : worth;
    if (std::ssize(marks) > rows) {
        marks.front().insert(marks.front().end(), marks.back().begin(), marks.back().end());
        marks.pop_back();
    }
    return marks;
}

} // namespace tensai::gui
