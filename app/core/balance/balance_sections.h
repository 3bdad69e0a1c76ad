#pragma once

#include "app/core/balance/baseline.h"
#include "app/core/data_table.h"

// A balance report in words, tables and charts, alike for the window, the terminal and the shared page.
namespace tensai {

struct ChartBar {
    QString label;
    double value = 0;
    QString text;
    bool offTarget = false;
};

struct BarChart {
    std::vector<ChartBar> bars;
    std::vector<double> limits; ///< Of a goal, drawn as lines.

    /// The least and the most that it shows, zero and the limits included. They always differ.
    std::pair<double, double> range() const;
};

struct BalanceSection {
    QString title;
    QString explanation;
    DataTable table;
    BarChart chart;
    QString emptyText;
};

/// With a baseline, the last one says what has moved since.
std::vector<BalanceSection> sectionsOf(const BalanceReport& report, const std::optional<Baseline>& baseline);

} // namespace tensai
