#pragma once

#include "app/gui/calculator/grid_model.h"
#include "app/gui/calculator/tokens.h"

#include <QAbstractItemDelegate>

class QAbstractItemView;

namespace tensai::gui {

/// Paints a cell of the grid: in words where there is room, and else in marks.
class CellDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    CellDelegate(const GridModel& grid, QAbstractItemView& view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    std::vector<TokenLine> linesFor(const Cell& cell, QSize room) const;

    const GridModel& grid_;
    const QAbstractItemView& view_;
    TokenPainter tokens_;
};

} // namespace tensai::gui
