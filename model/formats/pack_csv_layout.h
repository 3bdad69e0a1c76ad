#pragma once

#include "model/error.h"
#include "model/formats/pack_csv.h"

// Where things are in a sheet: its separator, its headings, and which list it holds.
namespace tensai {

/// As it is written. That of the name says which list the sheet holds: "weapon name".
QString headingOf(ListKind list, const FieldSpec& field);

struct SheetColumn {
    const Field<AnyEntry>* field = nullptr;
    qsizetype index = 0;
    QString heading; ///< As the sheet spells it.
};

struct SheetRow {
    qsizetype number = 0; ///< From 1, as a spreadsheet counts.
    QStringList cells;
};

struct SheetLayout {
    ListKind list{};
    std::vector<SheetColumn> columns; ///< In the order of the list's fields.
    std::vector<SheetRow> rows;       ///< Only those that hold an entry.
    QStringList notes;

    const SheetColumn* columnOf(const char* key) const;
};

Error tooManyEntries();

/// `base` helps to tell moves from weapons, and passives from trinkets. Throws an `Error`.
SheetLayout layoutOf(const Sheet& sheet, const PackData& base);

} // namespace tensai
