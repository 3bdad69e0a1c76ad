#pragma once

#include "app/core/data_table.h"

#include <QAbstractTableModel>

namespace tensai::gui {

/// A `DataTable`'s rows, sorted and searched.
class DataTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the search, and the sorting if it has as many columns.
    void setTable(DataTable table);
    const DataTable& table() const { return table_; }

    /// As it is sorted and searched now.
    DataTable shownTable() const;

    /// Shows the rows that hold every word typed, and the marked ones.
    void search(const QString& typed);

    /// A column of -1 stands for the table's own order.
    void sort(int column, Qt::SortOrder order) override;

    std::size_t sourceRow(int row) const { return shown_[row]; }
    const DataCell& cellAt(const QModelIndex& index) const {
        return table_.rows[shown_[index.row()]][index.column()];
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::size_t> arranged(const DataTable& table) const;
    void rearrange();

    DataTable table_;
    std::vector<std::size_t> shown_;
    QStringList words_;
    int sortedColumn_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace tensai::gui
