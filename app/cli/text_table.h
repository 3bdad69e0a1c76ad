#pragma once

#include "app/core/data_table.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace tensai::cli {

enum class Align : std::uint8_t { Left, Right };

struct Column {
    QString title;
    Align align = Align::Left;
};

/// Rows under a heading, in columns that line up on a terminal.
class TextTable {
public:
    explicit TextTable(std::vector<Column> columns);

    /// Cells that are left out are empty.
    void addRow(QStringList cells);

    QString text() const;

private:
    QString lineOf(const QStringList& cells) const;

    std::vector<Column> columns_;
    std::vector<qsizetype> widths_;
    std::vector<QStringList> rows_; ///< The titles first.
};

/// For people, or as CSV.
void printTable(const DataTable& table, bool csv);

} // namespace tensai::cli
