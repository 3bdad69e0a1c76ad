#pragma once

#include "app/core/balance/balance_sections.h"

#include <QWidget>

class QListWidget;

namespace tensai::gui {

class BarChartView;
class DataTableView;

/// A list of a report's sections, and the chart and table of the chosen one.
class ReportBrowser : public QWidget {
    Q_OBJECT

public:
    ReportBrowser();

    /// Stays on the section that it shows.
    void setSections(PackPtr pack, std::vector<BalanceSection> sections);
    void showLastSection();

private:
    void showSection(int index);

    PackPtr pack_;
    std::vector<BalanceSection> sections_;
    QListWidget* contents_;
    BarChartView* chart_;
    QWidget* chartCard_;
    DataTableView* table_;
};

} // namespace tensai::gui
