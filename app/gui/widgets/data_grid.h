#pragma once

#include "app/gui/widgets/data_table_model.h"
#include "model/pack.h"

#include <QTableView>

namespace tensai::gui {

/// Paints a `DataTable`, with emblems and tints. A click on a heading, or Space, sorts by that column.
class DataGrid : public QTableView {
    Q_OBJECT

public:
    /// Says which cells, by their place in the table as it was given, lead somewhere.
    using Opens = std::function<bool(std::size_t row, std::size_t column)>;

    DataGrid();

    /// `pack` has the creatures that the table shows.
    void setTable(PackPtr pack, DataTable table, Opens opens = {});

    DataTableModel& rows() { return model_; }
    QIcon emblemOf(std::optional<CreatureId> creature) const;

    /// Shown while it has no rows.
    void setEmptyText(const QString& text);

signals:
    /// By a click or Enter.
    void opened(std::size_t row, std::size_t column);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    bool opensAt(const QModelIndex& index) const;
    void openCell(const QModelIndex& index);
    void sortBy(int column);
    void fitSections();

    DataTableModel model_;
    PackPtr pack_;
    Opens opens_;
    QString emptyText_;
    int sortedColumn_ = -1;
    Qt::SortOrder order_ = Qt::AscendingOrder;
};

} // namespace tensai::gui
