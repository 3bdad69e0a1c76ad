#include "app/gui/widgets/row_list.h"

#include "app/gui/theme/painting.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/prose.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tensai::gui {
namespace {

class ListRowPainter : public QStyledItemDelegate {
public:
    explicit ListRowPainter(RowModel& model) : QStyledItemDelegate(&model), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, RowModel::rowHeight()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr int iconSide = 28;
        constexpr int badgeSide = 16;
        const ListRow row = model_.rowAt(index);
        const QRect box = option.rect.adjusted(0, 1, 0, -1);
        if (option.state.testFlag(QStyle::State_Selected))
            paintBox(*painter, box, colors().selection);
        else if (option.state.testFlag(QStyle::State_MouseOver))
            paintBox(*painter, box, colors().raised);
        if (option.state.testFlag(QStyle::State_HasFocus) &&
            option.state.testFlag(QStyle::State_KeyboardFocusChange))
            paintBox(*painter, box, {}, colors().accent);

        QRect room = box.adjusted(tightGap, 2, -gap, -2);
        if (!row.icon.isNull()) {
            row.icon.paint(painter, {room.left(), room.top(), iconSide, room.height()});
            room.setLeft(room.left() + iconSide + gap);
        }
        QRect top = row.detail.isEmpty() ? room : room.adjusted(0, 0, 0, -room.height() / 2 + 1);
        paintText(*painter, room.adjusted(0, top.height(), 0, 0), row.detail, TextStyle::Small, Tone::Muted);
        if (!row.figure.isEmpty())
            top.setRight(
                top.right() - tightGap -
                paintText(*painter, top, row.figure, TextStyle::Caption, Tone::Plain, Qt::AlignRight));
        for (qsizetype fromLast = 1; fromLast <= row.badges.size(); ++fromLast) {
            row.badges[row.badges.size() - fromLast].paint(
                painter, {top.right() - badgeSide, top.top(), badgeSide, top.height()});
            top.setRight(top.right() - badgeSide - tightGap);
        }
        paintRuns(*painter, top,
                  {{row.title, TextStyle::Strong}, {"  " + row.tag, TextStyle::Small, row.tagTone}});
    }

private:
    const RowModel& model_;
};

} // namespace

RowModel::RowModel(QAbstractItemView& view) : QAbstractListModel(&view) {
    view.setModel(this);
    view.setItemDelegate(new ListRowPainter(*this));
}

void RowModel::setRows(qsizetype count, Maker maker) {
    if (count == count_ && count > 0) {
        maker_ = std::move(maker);
        emit dataChanged(index(0), index(count_ - 1));
        return;
    }
    beginResetModel();
    count_ = static_cast<int>(count);
    maker_ = std::move(maker);
    endResetModel();
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole: return rowAt(index).title;
    case Qt::AccessibleDescriptionRole:
    case Qt::ToolTipRole: {
        const ListRow row = rowAt(index);
        const QString whole = (row.tag + '\n' + row.detail).trimmed();
        return role == Qt::ToolTipRole ? plainTooltip((row.title + '\n' + whole).trimmed()) : whole;
    }
    default: return {};
    }
}

int RowModel::rowHeight() {
    return 2 * QFontMetrics(fontOf(TextStyle::Body)).height() + gap;
}

RowList::RowList() : rows_(new RowModel(*this)) {
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

void RowList::setRows(qsizetype count, RowModel::Maker maker) {
    const int scrolled = verticalScrollBar()->value();
    rows_->setRows(count, std::move(maker));
    fitHeight();
    if (verticalScrollBar()->value() != scrolled) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
}

RowList* RowList::fitted(int mostRows) {
    mostRows_ = mostRows;
    fitHeight();
    return this;
}

RowList* RowList::ofLinks() {
    setSelectionMode(NoSelection);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit followed(index.row()); });
    return this;
}

void RowList::select(int row) {
    if (row < 0)
        selectionModel()->clear();
    else
        setCurrentIndex(rows_->index(row));
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit followed(currentIndex().row());
    else
        QListView::keyPressEvent(event);
}

void RowList::fitHeight() {
    if (mostRows_ == 0)
        return;
    setFixedHeight(std::min(rows_->rowCount(), mostRows_) * RowModel::rowHeight());
    setFocusPolicy(rows_->rowCount() > 0 ? Qt::StrongFocus : Qt::NoFocus);
}

} // namespace tensai::gui
