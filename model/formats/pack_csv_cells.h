#pragma once

#include "model/any_entry.h"

namespace tensai {

/// A field's value as one cell of a sheet, and back.
class SheetCells {
public:
    /// References are by these names.
    explicit SheetCells(NamesById names);

    /// Text, a number or nothing, for `writeCsv`.
    QVariant write(const FieldSpec& field, const QVariant& value) const;

    /// `current` is kept where the cell only spells it another way. Throws an `Error` with the cause alone.
    QVariant read(const FieldSpec& field, const QString& cell, const QVariant& current = {}) const;

private:
    QVariant readValue(const FieldSpec& field, const QString& cell, const QVariant& current) const;
    QString writeReferences(const FieldSpec& field, const QList<int>& ids) const;
    int readReference(ListKind list, const QString& name) const;
    QList<int> readReferences(ListKind list, const QString& cell) const;
    bool isName(ListKind list, const QString& name) const { return ids_[list].contains(foldName(name)); }

    NamesById names_;
    EnumMap<ListKind, QHash<QString, int>> ids_; ///< By folded name.
};

} // namespace tensai
