#include "app/core/data_table.h"

#include "model/formats/csv.h"

namespace tensai {

QString DataCell::wholeText() const {
    return note.isEmpty() ? text : text + " (" + note + ')';
}

DataCell countCell(qint64 count) {
    return {QString::number(count), static_cast<double>(count)};
}

QByteArray csvOf(const DataTable& table) {
    QList<QVariantList> lines(1);
    for (const DataColumn& column : table.columns)
        lines.back() << column.title;
    for (const std::vector<DataCell>& row : table.rows) {
        QVariantList& line = lines.emplace_back();
        for (const DataCell& cell : row)
            line << (cell.number ? QVariant(*cell.number) : QVariant(cell.wholeText()));
    }
    return writeCsv(lines);
}

} // namespace tensai
