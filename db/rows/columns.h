#pragma once

#include "db/sql/query.h"
#include "model/fields/field.h"

#include <QStringList>

// How a field of a pack lies in a row.
namespace tensai::db {

/// "stats_hp" for "stats.hp".
QString sqlName(const FieldSpec& field);

/// Quoted. A chance takes two columns, and a list none: it has a table of its own.
QStringList columnsOf(const FieldSpec& field);

/// Binds a value, or NULL for an invalid one, for each of the field's columns.
void bindField(Query& query, const FieldSpec& field, const QVariant& value);

/// Reads the field from its columns and steps `column` past them. NULL gives an invalid value.
QVariant readField(const Query& row, int& column, const FieldSpec& field);

QString insertInto(const QString& table, const QStringList& columns);

template <class Owner>
QStringList columnsOf(Fields<Owner> fields) {
    QStringList columns;
    for (const FieldSpec& field : fields)
        columns << columnsOf(field);
    return columns;
}

constexpr bool isList(FieldType type) {
    return type == FieldType::References || type == FieldType::Effects || type == FieldType::Traits;
}

template <class Owner>
void bindFields(Query& query, Fields<Owner> fields, const Owner& owner) {
    for (const Field<Owner>& field : fields) {
        if (!isList(field.type))
            bindField(query, field, field.get(owner));
    }
}

/// Sets the fields from a row's columns, from `column` on. NULL leaves a field as it is.
template <class Owner>
void readFields(const Query& row, int column, Fields<Owner> fields, Owner& owner) {
    for (const Field<Owner>& field : fields) {
        if (isList(field.type))
            continue;
        if (const QVariant value = readField(row, column, field); value.isValid())
            field.set(owner, value);
    }
}

} // namespace tensai::db
