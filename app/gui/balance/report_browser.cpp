#include "app/gui/balance/report_browser.h"

#include "app/gui/balance/bar_chart_view.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/data_table_view.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QListWidget>
#include <QScrollArea>

namespace tensai::gui {

ReportBrowser::ReportBrowser()
    : contents_(named(new QListWidget, "balanceSections", Tr::tr("Parts of the report"))),
      chart_(named(new BarChartView, "balanceChart", Tr::tr("Chart of the table’s figures"))),
      chartCard_(new Card(column({named(scrolling(chart_), "balanceChartArea", Tr::tr("Chart"))}))),
      table_(new DataTableView("balance", Tr::tr("Balance report"))) {
    constexpr int contentsLetters = 24;
    contents_->setFixedWidth(contentsLetters * fontMetrics().averageCharWidth());
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(row({contents_, {table_, 2}, {chartCard_, 1}}));
    chartCard_->hide();
    table_->grid().setEmptyText(Tr::tr("No report yet."));
    connect(contents_, &QListWidget::currentRowChanged, this, &ReportBrowser::showSection);
}

void ReportBrowser::setSections(PackPtr pack, std::vector<BalanceSection> sections) {
    const int shown = contents_->currentRow();
    contents_->clear();
    pack_ = std::move(pack);
    sections_ = std::move(sections);
    for (const BalanceSection& section : sections_) {
        auto* item = new QListWidgetItem(section.title, contents_);
        item->setSizeHint({0, fontMetrics().height() + wideGap});
    }
    contents_->setCurrentRow(std::clamp(shown, 0, contents_->count() - 1));
}

void ReportBrowser::showLastSection() {
    contents_->setCurrentRow(contents_->count() - 1);
}

void ReportBrowser::showSection(int index) {
    if (index < 0)
        return;
    const BalanceSection& section = sections_[index];
    chart_->setChart(section.chart);
    chartCard_->setVisible(!section.chart.bars.empty());
    table_->setExplanation(section.explanation);
    table_->grid().setEmptyText(section.emptyText);
    table_->grid().setTable(pack_, section.table);
}

} // namespace tensai::gui
