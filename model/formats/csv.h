#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>
#include <QVariant>

namespace tensai {

inline constexpr qsizetype maxCsvBytes = qsizetype{16} * 1024 * 1024;
inline constexpr qsizetype maxCsvCells = 2'000'000;

/// A table as spreadsheets open it: UTF-8 with a byte-order mark, and commas. A cell is a `QString`, a number
/// or nothing. Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe first.
QByteArray writeCsv(const QList<QVariantList>& rows);

/// Each row's cells, without the apostrophes that `writeCsv` adds. Empty rows are kept, so that rows count as
/// in a spreadsheet. Throws an `Error` for a stray quotation mark, and past the limits above.
QList<QStringList> readCsv(const QString& text, char separator = ',');

} // namespace tensai
