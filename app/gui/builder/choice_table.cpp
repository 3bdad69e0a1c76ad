#include "app/gui/builder/choice_table.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/theme/painting.h"
#include "model/descriptions.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace tensai::gui {
namespace {

constexpr int pictureRoom = 38;
constexpr int wideTable = 680;

int lineHeight() {
    return QFontMetrics(fontOf(TextStyle::Body)).height() + 2;
}

Qt::Alignment alignmentOf(const ChoiceColumn& column) {
    return column.kind == ChoiceColumn::Kind::Figures ? Qt::AlignRight : Qt::AlignLeft;
}

/// Where a column's text goes in its section.
QRect textRoom(const QRect& section, int index, const ChoiceColumn& column) {
    if (index == 0)
        return section.adjusted(pictureRoom, 0, 0, 0);
    return section.adjusted(column.kind == ChoiceColumn::Kind::Extra ? wideGap : 0, 0, -tightGap, 0);
}

class TwoLineRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, 2 * lineHeight() + tightGap};
    }
};

/// The style's own sort mark would leave no room for the titles of narrow columns.
class ChoiceHeader : public QHeaderView {
public:
    explicit ChoiceHeader(const ChoiceModel& model) : QHeaderView(Qt::Horizontal), model_(model) {}

    QSize sizeHint() const override { return {0, lineHeight() + gap}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int index) const override {
        painter->fillRect(rect, colors().surface);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors().border);
        const ChoiceColumn& column = model_.columns()[index];
        const bool isSorted = index == sortIndicatorSection();
        const QRect room = textRoom(rect, index, column);
        const int taken = paintText(*painter, room, column.title, TextStyle::Caption,
                                    isSorted ? Tone::Accent : Tone::Muted, alignmentOf(column));
        if (isSorted) {
            const int left = alignmentOf(column) == Qt::AlignRight ? room.right() - taken : room.left();
            const qreal rise = sortIndicatorOrder() == Qt::AscendingOrder ? -2 : 2;
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(colors().accent);
            painter->drawPolygon(QPolygonF({{-4, -rise}, {0, rise}, {4, -rise}})
                                     .translated(left + taken / 2.0, rect.bottom() - 3));
        }
    }

private:
    const ChoiceModel& model_;
};

} // namespace

ChoiceTable::ChoiceTable(ChoiceModel& model, QLineEdit& search) : PickList(search), model_(model) {
    setHeader(new ChoiceHeader(model));
    setItemDelegate(new TwoLineRows(this));
    setUniformRowHeights(true);
    setModel(&model);
    header()->setSectionsClickable(true);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    connect(header(), &QHeaderView::sectionClicked, this, &ChoiceTable::sortBy);
    connect(&model, &QAbstractItemModel::modelReset, this, &ChoiceTable::fitColumns);
}

void ChoiceTable::resetColumns() {
    sortedColumn_ = -1;
    header()->setSortIndicator(sortedColumn_, order_);
}

void ChoiceTable::sortAgainByScore() {
    if (!model_.isScoreColumn(sortedColumn_))
        return;
    model_.sort(sortedColumn_, order_);
    emit sorted();
}

void ChoiceTable::resizeEvent(QResizeEvent* event) {
    PickList::resizeEvent(event);
    fitColumns();
}

void ChoiceTable::fitColumns() {
    const bool isWide = viewport()->width() >= wideTable;
    const auto& columns = model_.columns();
    int fixed = 0;
    std::optional<int> elastic;
    for (int index = 0; index < std::ssize(columns); ++index) {
        // The scores take the place of the element, which each row's picture hints at, not of the name.
        const bool givesWay =
            model_.isScoreColumn(model_.columnCount() - 1) && columns[index].title == Tr::tr("Element");
        setColumnHidden(index, !isWide && (givesWay || columns[index].kind == ChoiceColumn::Kind::Extra));
        if (columns[index].width == 0 && !isColumnHidden(index))
            elastic = index;
        fixed += isColumnHidden(index) ? 0 : columns[index].width;
    }
    const int shared = elastic ? fixed + (isWide ? fixed / 8 : 0) : viewport()->width();
    for (int index = 0; index < std::ssize(columns); ++index)
        setColumnWidth(index, index == elastic ? viewport()->width() - shared
                                               : columns[index].width * shared / fixed);
}

void ChoiceTable::sortBy(int column) {
    const bool figures = model_.columns()[column].kind == ChoiceColumn::Kind::Figures;
    const bool descending = column == sortedColumn_ ? order_ == Qt::AscendingOrder : figures;
    sortedColumn_ = column;
    order_ = descending ? Qt::DescendingOrder : Qt::AscendingOrder;
    model_.sort(column, order_);
    header()->setSortIndicator(column, order_);
    emit sorted();
}

bool ChoiceTable::takeKey(QKeyEvent& key) {
    if (key.modifiers() != Qt::AltModifier)
        return PickList::takeKey(key);
    const auto shownNeighbour = [this](int step) {
        int next = sortedColumn_ + step;
        while (next >= 0 && next < model_.columnCount() && isColumnHidden(next))
            next += step;
        return next;
    };
    int column = std::max(sortedColumn_, 0);
    switch (key.key()) {
    case Qt::Key_Left: column = shownNeighbour(-1); break;
    case Qt::Key_Right: column = shownNeighbour(1); break;
    case Qt::Key_Up:
    case Qt::Key_Down: break;
    default: return false;
    }
    if (column >= 0 && column < model_.columnCount() && !isColumnHidden(column))
        sortBy(column);
    return true;
}

Paragraph ChoiceTable::remarkOn(int row) const {
    if (model_.isHeld(row))
        return {{Tr::tr("Chosen now"), TextStyle::Caption, Tone::Accent}};
    Paragraph runs = runsOf(model_.changesAt(row), Wording::Brief);
    if (const Technique* technique = techniqueOf(model_.choiceAt(row))) {
        if (const QString extras = describeExtras(*technique, model_.draft().pack->rules());
            !extras.isEmpty())
            runs.push_back({runs.empty() ? extras : " · " + extras, TextStyle::Small, Tone::Muted});
    }
    if (runs.empty()) {
        runs.push_back({model_.field() == BuildField::Creature
                            ? Tr::tr("The team keeps its threats and coverage")
                            : Tr::tr("Same stats and coverage"),
                        TextStyle::Small, Tone::Muted});
    }
    return runs;
}

void ChoiceTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    const int row = index.row();
    const QRect whole(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (row == currentIndex().row())
        paintBox(*painter, whole.adjusted(0, 1, 0, -1), colors().selection);
    for (int column = 0; column < model_.columnCount(); ++column) {
        if (isColumnHidden(column))
            continue;
        const ChoiceCell cell = model_.cellAt(row, column);
        const ChoiceColumn& kind = model_.columns()[column];
        QRect room =
            textRoom({columnViewportPosition(column), whole.top() + 3, columnWidth(column), lineHeight()},
                     column, kind);
        if (column == 0) {
            const int side = model_.field() == BuildField::Creature ? emblemSide : 22;
            cell.icon.paint(painter, (pictureRoom - side) / 2, whole.top(), side, whole.height());
        } else if (!cell.icon.isNull()) {
            cell.icon.paint(painter, room.left(), room.top(), 16, room.height());
            room.setLeft(room.left() + 16 + tightGap);
        }
        paintText(*painter, room, cell.text, column == 0 ? TextStyle::Strong : TextStyle::Body, cell.tone,
                  alignmentOf(kind));
    }
    paintRuns(*painter, whole.adjusted(pictureRoom, lineHeight() + 1, -tightGap, -3), remarkOn(row));
}

} // namespace tensai::gui
