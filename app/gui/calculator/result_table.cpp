#include "app/gui/calculator/result_table.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"

#include <QHeaderView>

namespace tensai::gui {
namespace {

QTableWidgetItem* itemFor(const TableEntry& entry) {
    auto* item = new QTableWidgetItem(entry.text);
    if (!entry.icon.isNull())
        item->setIcon(entry.icon);
    item->setToolTip(plainTooltip(entry.tooltip.isEmpty() ? entry.text : entry.tooltip));
    item->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    if (entry.tone == Tone::Muted)
        item->setForeground(colors().muted);
    else if (entry.tone != Tone::Plain)
        item->setBackground(colors().tint(entry.tone));
    return item;
}

qsizetype linesOf(const TableRow& row) {
    qsizetype breaks = 0;
    for (const TableEntry& entry : row)
        breaks = std::max(breaks, entry.text.count('\n'));
    return breaks + 1;
}

} // namespace

ResultTable::ResultTable(const char* objectName, const QString& accessibleName) {
    named(this, objectName, accessibleName);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setIconSize({16, 16});
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setFont(fontOf(TextStyle::Caption));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

void ResultTable::setRows(const TableRow& headings, const std::vector<TableRow>& rows) {
    const QSignalBlocker silence(this);
    setColumnCount(static_cast<int>(headings.size()));
    setRowCount(static_cast<int>(rows.size()));
    for (int column = 0; column < columnCount(); ++column)
        setHorizontalHeaderItem(column, itemFor(headings[column]));
    int widest = fontMetrics().horizontalAdvance(headings.front().text);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column)
            setItem(row, column, itemFor(column < std::ssize(rows[row]) ? rows[row][column] : TableEntry{}));
        setRowHeight(row, static_cast<int>(linesOf(rows[row])) * fontMetrics().height() + 7);
        widest = std::max(widest, fontMetrics().size(0, rows[row].front().text).width());
    }
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    setColumnWidth(0, std::min(widest + iconSize().width() + 2 * gap + 2, 16 * fontMetrics().height()));
}

void ResultTable::markRow(int row) {
    const QSignalBlocker silence(this);
    setCurrentCell(row, 0);
}

} // namespace tensai::gui
