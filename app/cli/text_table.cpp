#include "app/cli/text_table.h"

#include "app/cli/console.h"

#include <cwchar>

namespace tensai::cli {
namespace {

/// Some characters take two cells of a terminal, and accents none.
qsizetype widthOnTerminal(const QString& text) {
#ifdef Q_OS_UNIX
    const std::wstring wide = text.toStdWString();
    if (const int width = wcswidth(wide.c_str(), wide.size()); width >= 0)
        return width;
#endif
    return text.size();
}

} // namespace

TextTable::TextTable(std::vector<Column> columns) : columns_(std::move(columns)), widths_(columns_.size()) {
    QStringList titles;
    for (const Column& column : columns_)
        titles << column.title;
    addRow(titles);
}

void TextTable::addRow(QStringList cells) {
    cells.resize(std::ssize(columns_));
    for (qsizetype column = 0; column < cells.size(); ++column) {
        cells[column] = withoutControls(cells[column]);
        widths_[column] = std::max(widths_[column], widthOnTerminal(cells[column]));
    }
    rows_.push_back(std::move(cells));
}

QString TextTable::text() const {
    QStringList rules;
    for (const qsizetype width : widths_)
        rules << QString(width, u'-');
    QString text = lineOf(rows_.front()) + lineOf(rules);
    for (auto row = rows_.begin() + 1; row != rows_.end(); ++row)
        text += lineOf(*row);
    return text;
}

QString TextTable::lineOf(const QStringList& cells) const {
    QString line;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QString padding(widths_[column] - widthOnTerminal(cells[column]), u' ');
        line += columns_[column].align == Align::Left ? cells[column] + padding : padding + cells[column];
        line += "  ";
    }
    while (line.endsWith(u' '))
        line.chop(1);
    return line + u'\n';
}

void printTable(const DataTable& table, bool csv) {
    if (csv) {
        print(csvOf(table).toStdString());
        return;
    }
    std::vector<Column> columns;
    columns.reserve(table.columns.size());
    for (const DataColumn& column : table.columns)
        columns.push_back(
            {column.title, column.kind == DataColumn::Kind::Figures ? Align::Right : Align::Left});
    TextTable text(std::move(columns));
    for (const std::vector<DataCell>& row : table.rows) {
        QStringList cells;
        for (const DataCell& cell : row)
            cells << cell.wholeText();
        text.addRow(cells);
    }
    printText(text.text());
}

} // namespace tensai::cli
