#include "app/gui/widgets/data_table_view.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

namespace tensai::gui {

DataTableView::DataTableView(const QString& name, const QString& title)
    : title_(title), grid_(new DataGrid), explanation_(new Label({}, TextStyle::Small, Tone::Muted)),
      export_(button("", Tr::tr("Export CSV"), "box-arrow-up")) {
    grid_->setObjectName(name + "Table");
    grid_->setAccessibleName(title);
    export_->setObjectName(name + "Export");
    setLayout(column({{grid_, 1}, row({{explanation_->wrapped(), 1}, export_}, wideGap)}));
    connect(export_, &QPushButton::clicked, this, &DataTableView::exportTable);
    connect(&grid_->rows(), &QAbstractItemModel::modelReset, export_, [this] { offerExport(); });
    offerExport();
}

void DataTableView::setExplanation(const QString& text) {
    explanation_->setText(text);
}

void DataTableView::setComplete(bool complete) {
    complete_ = complete;
    offerExport();
}

void DataTableView::offerExport() {
    explanation_->setVisible(grid_->rows().columnCount() > 0);
    export_->setVisible(grid_->rows().columnCount() > 0);
    export_->setEnabled(complete_ && grid_->rows().rowCount() > 0);
}

void DataTableView::exportTable() {
    const auto table = std::make_shared<const DataTable>(grid_->rows().shownTable());
    askFileToSave(this, Tr::tr("Export the table"), Tr::tr("Spreadsheets (*.csv)"), title_ + ".csv",
                  [table] { return csvOf(*table); });
}

} // namespace tensai::gui
