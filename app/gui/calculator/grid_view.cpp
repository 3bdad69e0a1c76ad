#include "app/gui/calculator/grid_view.h"

#include "app/gui/calculator/cell_delegate.h"
#include "app/gui/theme/painting.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "model/text.h"

#include <QScopedValueRollback>

namespace tensai::gui {
namespace {

/// In lines of text. Against a move both creatures may be hit, and against anything else at most one.
double leastSizeOf(Side side, Command command) {
    if (side == Side::First)
        return command.usesSlot() ? 2.4 : 1.35;
    return command.usesSlot() ? 6.6 : 3.4;
}

} // namespace

GridView::GridView(CalculationDocument& document, const Adviser& adviser)
    : document_(document), grid_(new GridModel(document, adviser, this)),
      headers_{{new GridHeader(*grid_, Qt::Vertical, this), new GridHeader(*grid_, Qt::Horizontal, this)}},
      corner_(new Label(Tr::tr("They pick →\nYou pick ↓"), TextStyle::Caption, Tone::Muted)) {
    named(this, "grid", Tr::tr("What comes of each of your commands against each of theirs"));
    corner_->setParent(this);
    corner_->setContentsMargins(gap, 0, gap, 0);
    corner_->setBackgroundRole(QPalette::Base);
    corner_->setAutoFillBackground(true);
    setVerticalHeader(headers_[Side::First]);
    setHorizontalHeader(headers_[Side::Second]);
    setModel(grid_);
    setItemDelegate(new CellDelegate(*grid_, *this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);

    for (const Side side : every<Side>) {
        // The table's own answer to a header would also move along the other side.
        disconnect(headers_[side], SIGNAL(sectionPressed(int)), this, nullptr);
        disconnect(headers_[side], SIGNAL(sectionEntered(int)), this, nullptr);
        connect(headers_[side], &QHeaderView::sectionClicked, this, [this, side](int section) {
            Commands commands = document_.cell()->commands;
            commands[side] = grid_->choiceAt(side, section).command;
            if (!grid_->choiceAt(side, section).hindrance)
                document_.choose(commands);
        });
    }
    connect(&document, &CalculationDocument::choiceChanged, this, &GridView::showChoice);
    connect(&document, &CalculationDocument::settingsChanged, grid_, &GridModel::repaint);
    connect(&adviser, &Adviser::changed, grid_, &GridModel::repaint);
}

void GridView::reload() {
    const QScopedValueRollback following(following_, true);
    grid_->reload();
    for (const Side side : every<Side>)
        fitSections(side);
    showChoice();
}

void GridView::showChoice() {
    const QScopedValueRollback following(following_, true);
    const Cell* cell = document_.cell();
    const QModelIndex chosen = cell != nullptr ? grid_->indexOf(cell->commands) : QModelIndex();
    setCurrentIndex(chosen);
    headers_[Side::First]->setChosen(chosen.row());
    headers_[Side::Second]->setChosen(chosen.column());
}

void GridView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (const Cell* cell = grid_->cellAt(current); cell != nullptr && !following_)
        document_.choose(cell->commands);
}

void GridView::updateGeometries() {
    QTableView::updateGeometries();
    corner_->setGeometry(0, 0, verticalHeader()->width(), horizontalHeader()->height());
    corner_->raise();
}

void GridView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    for (const Side side : every<Side>)
        fitSections(side);
}

void GridView::fitSections(Side side) {
    constexpr double mostGrowth = 2.2;
    GridHeader& header = *headers_[side];
    const auto least = [&](int section) {
        return leastSizeOf(side, grid_->choiceAt(side, section).command) * fontMetrics().height();
    };
    double needed = 0;
    for (int section = 0; section < header.count(); ++section)
        needed += least(section);
    const int room = side == Side::First ? viewport()->height() : viewport()->width();
    const double growth = std::clamp(room / std::max(needed, 1.0), 1.0, mostGrowth);
    double end = 0;
    for (int section = 0; section < header.count(); ++section) {
        const auto start = static_cast<int>(end);
        end += least(section) * growth;
        header.resizeSection(section, static_cast<int>(end) - start);
    }
}

void GridView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    paintHindrances(painter, Side::Second);
    paintHindrances(painter, Side::First);
}

void GridView::paintHindrances(QPainter& painter, Side side) const {
    const GridHeader& header = *headers_[side];
    const GridHeader& across = *headers_[opponentOf(side)];
    painter.setFont(fontOf(TextStyle::Small));
    for (int section = 0; section < header.count(); ++section) {
        if (!grid_->choiceAt(side, section).hindrance)
            continue;
        const int length =
            std::min(across.length(), side == Side::First ? viewport()->width() : viewport()->height());
        const QRect along(0, header.sectionViewportPosition(section), length, header.sectionSize(section));
        const QRect strip = side == Side::First ? along : QRect(along.y(), 0, along.height(), length);
        paintBox(painter, strip.adjusted(1, 1, -1, -1), colors().surface, colors().raised, 4);
        painter.setPen(colors().muted);
        const bool isRow = side == Side::First;
        const int top = isRow ? strip.top() : std::max(0, belowHinderedMoves()) + tightGap;
        painter.drawText(QRect(QPoint(strip.left() + tightGap + 1, top), strip.bottomRight() - QPoint(2, 0)),
                         Qt::TextWordWrap | (isRow ? Qt::AlignVCenter : Qt::AlignTop),
                         grid_->hindranceAt(side, section));
    }
}

int GridView::belowHinderedMoves() const {
    int below = 0;
    for (int row = 0; row < grid_->rowCount(); ++row) {
        if (const CommandChoice& choice = grid_->choiceAt(Side::First, row);
            choice.hindrance && choice.command.usesSlot())
            below = rowViewportPosition(row) + rowHeight(row);
    }
    return below;
}

} // namespace tensai::gui
