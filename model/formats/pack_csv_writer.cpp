#include "model/formats/csv.h"
#include "model/formats/pack_csv_cells.h"
#include "model/formats/pack_csv_layout.h"

namespace tensai {

QByteArray writeSheet(const PackData& data, ListKind list) {
    const SheetCells cells(namesById(data));
    QList<QVariantList> rows(1);
    for (const FieldSpec& field : fieldsOf(list))
        rows.front() << headingOf(list, field);
    for (const AnyEntry& entry : entriesOf(data, list)) {
        QVariantList& row = rows.emplace_back();
        for (const Field<AnyEntry>& field : fieldsOf(list))
            row << cells.write(field, field.get(entry));
    }
    return writeCsv(rows);
}

} // namespace tensai
