#pragma once

#include "model/fields/fields.h"
#include "model/fields/location.h"

namespace tensai {

/// A field's label where its group does not show: "Ready-made build: Moves".
QString fullLabelOf(const FieldSpec& field);

/// What a group of fields, such as "stats", is called.
QString labelOfGroup(const char* group);

/// What goes before a sentence about one of several effects or traits: "Number 2: ". Otherwise nothing.
QString partNumberIn(const PackLocation& location);

/// Tells the values of one pack's fields as people read them.
class ValueWriter {
public:
    explicit ValueWriter(const PackData& data) : names_(namesById(data)), rules_(data.rules) {}

    QString text(const FieldSpec& field, const QVariant& value) const;

    /// For a `Reference` or `References` field.
    QStringList namesIn(const FieldSpec& field, const QVariant& value) const;

private:
    NamesById names_;
    Rules rules_;
};

} // namespace tensai
