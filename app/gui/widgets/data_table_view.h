#pragma once

#include "app/gui/widgets/data_grid.h"

class QPushButton;

namespace tensai::gui {

class Label;

/// A sortable table of results, above a line that explains it and a button that exports it as CSV.
class DataTableView : public QWidget {
    Q_OBJECT

public:
    /// The grid is named `name` and "Table", the button `name` and "Export". `title` names the grid to screen
    /// readers, and the file.
    DataTableView(const QString& name, const QString& title);

    DataGrid& grid() const { return *grid_; }
    void setExplanation(const QString& text);

    /// A table that is still being filled in cannot be exported.
    void setComplete(bool complete);

private:
    void exportTable();
    void offerExport();

    QString title_;
    DataGrid* grid_;
    Label* explanation_;
    QPushButton* export_;
    bool complete_ = true;
};

} // namespace tensai::gui
