#pragma once

#include "model/pack_editing.h"

// A pack's lists as spreadsheets: a row for each entry, and a column for each field.
namespace tensai {

QByteArray writeSheet(const PackData& data, ListKind list);

/// By the ending of its file, if it has one, or by a row of headings near its top.
bool isSheet(const QString& path, const QString& text);

struct Sheet {
    QString name; ///< Of its file, if it has one.
    QString text;
    std::optional<ListKind> list; ///< None tells it from the sheet itself.
};

/// What becomes of the entries of a list that its sheet has no row for.
enum class Unlisted : std::uint8_t { Keep, Retire };

struct SheetImport {
    PackEdit edit;
    PackPtr result;
    std::vector<ListKind> lists; ///< What each sheet was read as.
    QStringList notes;           ///< What was left out.
};

/// What sheets, which may refer to one another, would make of a pack. A row stands for the entry with its id,
/// or without one for the entry with its name, and otherwise adds an entry. A field without a column stays
/// as it is. Throws an `Error` with the sheet, row and column of each problem.
SheetImport readSheets(const PackData& base, std::span<const Sheet> sheets,
                       Unlisted unlisted = Unlisted::Keep);

} // namespace tensai
