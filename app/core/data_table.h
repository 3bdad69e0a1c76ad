#pragma once

#include "model/ids.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

// Results as a table of plain values, alike for the window, the terminal and a spreadsheet.
namespace tensai {

struct DataCell {
    QString text;
    std::optional<double> number; ///< What it is sorted by, and all that a spreadsheet gets.
    QString note;                 ///< A few quieter words after the text.
    std::optional<double> heat;   ///< Tints it, from bad at -1 to good at +1.
    std::optional<CreatureId> creature;
    QString details; ///< For a tooltip.
    bool marked = false;

    /// With its note.
    QString wholeText() const;
};

struct DataColumn {
    enum class Kind : std::uint8_t { Words, Figures };

    QString title;
    Kind kind{};
    int share = 10; ///< Of the width, beside the other columns' shares.
    QString meaning;
    std::optional<CreatureId> creature;
};

struct DataTable {
    std::vector<DataColumn> columns;
    std::vector<std::vector<DataCell>> rows; ///< Each with a cell for every column.
    int linesPerRow = 1;
};

DataCell countCell(qint64 count);

QByteArray csvOf(const DataTable& table);

} // namespace tensai
