#include "app/gui/widgets/data_grid.h"

#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace tensai::gui {
namespace {

constexpr int gridEmblemSide = 22;
constexpr int narrowestGridColumn = 64;

Qt::Alignment alignmentFor(const DataColumn& column) {
    return column.kind == DataColumn::Kind::Figures ? Qt::AlignRight : Qt::AlignLeft;
}

/// Returns the room that is left for text.
QRect paintEmblemIn(QPainter& painter, QRect room, const QIcon& emblem, const DataColumn& column) {
    // Figures keep their distance from the words of the next column.
    room.translate(column.kind == DataColumn::Kind::Figures ? -gap : 0, 0);
    room.adjust(gap, 0, -gap, 0);
    if (emblem.isNull())
        return room;
    emblem.paint(&painter, room.left(), room.top(), gridEmblemSide, room.height());
    return room.adjusted(gridEmblemSide + 6, 0, 0, 0);
}

class DataGridHeader : public QHeaderView {
public:
    explicit DataGridHeader(DataGrid& grid) : QHeaderView(Qt::Horizontal), grid_(grid) {}

    QSize sizeHint() const override { return {0, fontMetrics().height() + 2 * gap}; }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int index) const override {
        const DataColumn& column = grid_.rows().table().columns[index];
        painter->fillRect(rect, colors().surface);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors().border);
        const QRect room = paintEmblemIn(*painter, rect, grid_.emblemOf(column.creature), column);
        const bool isSorted = index == sortIndicatorSection();
        const Tone plain = column.creature ? Tone::Plain : Tone::Muted;
        const int taken =
            paintText(*painter, room, column.title, column.creature ? TextStyle::Strong : TextStyle::Caption,
                      isSorted ? Tone::Accent : plain, alignmentFor(column));
        if (isSorted) {
            constexpr int side = 10;
            const int left = alignmentFor(column) == Qt::AlignRight ? room.right() - taken - side - 2
                                                                    : room.left() + taken + 2;
            glyph(sortIndicatorOrder() == Qt::AscendingOrder ? "chevron-up" : "chevron-down", Tone::Accent)
                .paint(painter, left, rect.top(), side, rect.height());
        }
    }

private:
    DataGrid& grid_;
};

class DataGridCells : public QStyledItemDelegate {
public:
    explicit DataGridCells(DataGrid& grid) : QStyledItemDelegate(&grid), grid_(grid) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const DataCell& cell = grid_.rows().cellAt(index);
        const QRect box = option.rect.adjusted(1, 1, -1, -2);
        painter->fillRect(option.rect, cell.marked ? colors().selection : colors().surface);
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, colors().raised);
        if (cell.heat)
            paintBox(*painter, box, colors().heat(*cell.heat), {}, tightGap);
        paintContent(*painter,
                     paintEmblemIn(*painter, box, grid_.emblemOf(cell.creature),
                                   grid_.rows().table().columns[index.column()]),
                     cell, index.column());
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintFocusRing(*painter, box);
    }

private:
    void paintContent(QPainter& painter, QRect room, const DataCell& cell, int column) const {
        const DataTable& table = grid_.rows().table();
        const TextStyle style = cell.marked || cell.creature ? TextStyle::Strong : TextStyle::Body;
        if (table.linesPerRow > 1) {
            // Each line may end in a gap of about a word.
            const int width = room.width() * table.linesPerRow * 7 / 8;
            painter.setFont(fontOf(style));
            painter.setPen(colors().text);
            const Qt::Alignment alignment = alignmentFor(table.columns[column]) | Qt::AlignVCenter;
            painter.drawText(room, static_cast<int>(alignment.toInt()) | Qt::TextWordWrap,
                             painter.fontMetrics().elidedText(cell.wholeText(), Qt::ElideRight, width));
            return;
        }
        const int taken =
            paintText(painter, room, cell.text, style, Tone::Plain, alignmentFor(table.columns[column]));
        paintText(painter, room.adjusted(taken + 6, 0, tightGap, 0), cell.note, TextStyle::Small,
                  Tone::Muted);
    }

    DataGrid& grid_;
};

} // namespace

DataGrid::DataGrid() {
    setHorizontalHeader(new DataGridHeader(*this));
    setItemDelegate(new DataGridCells(*this));
    setModel(&model_);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->hide();
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSortIndicator(sortedColumn_, order_);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &DataGrid::sortBy);
    connect(this, &QAbstractItemView::clicked, this, &DataGrid::openCell);
}

void DataGrid::setTable(PackPtr pack, DataTable table, Opens opens) {
    if (std::ssize(table.columns) != model_.columnCount())
        sortedColumn_ = -1;
    pack_ = std::move(pack);
    opens_ = std::move(opens);
    model_.setTable(std::move(table));
    horizontalHeader()->setSortIndicator(sortedColumn_, order_);
    horizontalHeader()->setVisible(model_.columnCount() > 0);
    fitSections();
}

QIcon DataGrid::emblemOf(std::optional<CreatureId> creature) const {
    const Creature* entry = pack_ ? pack_->creatures.find(creature) : nullptr;
    return entry != nullptr ? iconOf(*entry) : QIcon();
}

void DataGrid::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

void DataGrid::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colors().muted);
    painter.drawText(viewport()->rect().adjusted(wideGap, 0, -wideGap, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     emptyText_);
}

void DataGrid::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitSections();
}

void DataGrid::keyPressEvent(QKeyEvent* event) {
    const QModelIndex current = currentIndex();
    if (current.isValid() && event->key() == Qt::Key_Space) {
        sortBy(current.column());
        setCurrentIndex(model_.index(0, current.column()));
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openCell(current);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void DataGrid::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(opensAt(indexAt(event->pos())) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

bool DataGrid::opensAt(const QModelIndex& index) const {
    return index.isValid() && opens_ && opens_(model_.sourceRow(index.row()), index.column());
}

void DataGrid::openCell(const QModelIndex& index) {
    if (opensAt(index))
        emit opened(model_.sourceRow(index.row()), index.column());
}

/// Up, then down, then back to the table's own order.
void DataGrid::sortBy(int column) {
    const bool again = column == sortedColumn_;
    sortedColumn_ = again && order_ == Qt::DescendingOrder ? -1 : column;
    order_ = again ? Qt::DescendingOrder : Qt::AscendingOrder;
    model_.sort(sortedColumn_, order_);
    horizontalHeader()->setSortIndicator(sortedColumn_, order_);
    fitSections();
}

void DataGrid::fitSections() {
    const DataTable& table = model_.table();
    verticalHeader()->setDefaultSectionSize(table.linesPerRow * fontMetrics().height() + wideGap);
    int shares = 0;
    for (const DataColumn& column : table.columns)
        shares += column.share;
    int room = viewport()->width();
    for (int index = 0; index < model_.columnCount(); ++index) {
        const int share = table.columns[index].share;
        const int width = std::max(narrowestGridColumn, room * share / shares);
        setColumnWidth(index, width);
        room -= width;
        shares -= share;
    }
}

} // namespace tensai::gui
