#include "app/gui/widgets/data_table_model.h"

#include "app/gui/widgets/label.h"

namespace tensai::gui {
namespace {

bool rowHolds(const std::vector<DataCell>& row, const QString& word) {
    return std::ranges::any_of(row, [&](const DataCell& cell) {
        return cell.marked || cell.text.contains(word, Qt::CaseInsensitive) ||
               cell.note.contains(word, Qt::CaseInsensitive);
    });
}

/// Empty cells come last either way.
bool cellPrecedes(const DataCell& one, const DataCell& other, Qt::SortOrder order) {
    if (one.text.isEmpty() || other.text.isEmpty())
        return !one.text.isEmpty();
    const DataCell& low = order == Qt::AscendingOrder ? one : other;
    const DataCell& high = order == Qt::AscendingOrder ? other : one;
    if (low.number || high.number)
        return low.number < high.number;
    return low.text.compare(high.text, Qt::CaseInsensitive) < 0;
}

} // namespace

void DataTableModel::setTable(DataTable table) {
    const bool sameColumns = table.columns.size() == table_.columns.size();
    if (!sameColumns)
        sortedColumn_ = -1;
    std::vector<std::size_t> shown = arranged(table);
    // A table that is being filled in keeps its scrolling and its current cell.
    const bool sameShape = sameColumns && shown.size() == shown_.size() && !shown.empty();
    if (!sameShape)
        beginResetModel();
    table_ = std::move(table);
    shown_ = std::move(shown);
    if (!sameShape) {
        endResetModel();
        return;
    }
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

DataTable DataTableModel::shownTable() const {
    DataTable shown{table_.columns, {}, table_.linesPerRow};
    for (const std::size_t row : shown_)
        shown.rows.push_back(table_.rows[row]);
    return shown;
}

void DataTableModel::search(const QString& typed) {
    words_ = typed.split(' ', Qt::SkipEmptyParts);
    rearrange();
}

void DataTableModel::sort(int column, Qt::SortOrder order) {
    sortedColumn_ = column < columnCount() ? column : -1;
    order_ = order;
    rearrange();
}

void DataTableModel::rearrange() {
    beginResetModel();
    shown_ = arranged(table_);
    endResetModel();
}

std::vector<std::size_t> DataTableModel::arranged(const DataTable& table) const {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (std::ranges::all_of(words_, [&](const QString& word) { return rowHolds(table.rows[row], word); }))
            rows.push_back(row);
    }
    if (sortedColumn_ >= 0) {
        std::ranges::sort(rows, [&](std::size_t one, std::size_t other) {
            const DataCell& first = table.rows[one][sortedColumn_];
            const DataCell& second = table.rows[other][sortedColumn_];
            return one < other ? !cellPrecedes(second, first, order_) : cellPrecedes(first, second, order_);
        });
    }
    return rows;
}

int DataTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

int DataTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant DataTableModel::data(const QModelIndex& index, int role) const {
    const DataCell& cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole: return cell.text;
    case Qt::AccessibleTextRole: return cell.wholeText();
    case Qt::ToolTipRole: return plainTooltip((cell.wholeText() + '\n' + cell.details).trimmed());
    default: return {};
    }
}

QVariant DataTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const DataColumn& column = table_.columns[section];
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::ToolTipRole: return plainTooltip((column.title + '\n' + column.meaning).trimmed());
    default: return {};
    }
}

} // namespace tensai::gui
