#include "model/fields/fields.h"
#include "model/formats/json_parser.h"
#include "model/formats/pack_json.h"

#include <QByteArrayList>

namespace tensai {
namespace {

QByteArray writtenText(const QString& text) {
    return QByteArray::fromStdString(jsonString(text));
}

QByteArray writtenField(const char* key, const QByteArray& value) {
    return '"' + QByteArray(key) + "\": " + value;
}

QByteArray writtenObject(const QByteArrayList& fields) {
    return '{' + fields.join(", ") + '}';
}

template <class Items, class Write>
QByteArray writtenList(const Items& items, Write write) {
    QByteArrayList written;
    std::ranges::transform(items, std::back_inserter(written), write);
    return '[' + written.join(", ") + ']';
}

/// Lays a pack out by hand, one entry a line, so that people can read it and compare two versions.
class PackWriter {
public:
    explicit PackWriter(const PackData& data) : data_(data), names_(namesById(data)) {}

    QByteArray write() const {
        QByteArrayList fields{writtenField("format", QByteArray::number(packFormat))};
        fields << writeFields(fieldsOf<PackData>(), data_);
        if (const QByteArrayList rules = writeFields(fieldsOf<Rules>(), data_.rules); !rules.isEmpty())
            fields << writtenField("rules", writtenObject(rules));
        forEachList(data_, [&](const auto& list) { fields << writeList(list); });
        return "{\n  " + fields.join(",\n  ") + "\n}\n";
    }

private:
    template <class Item>
    QByteArray writeList(const std::vector<Item>& list) const {
        QByteArrayList lines;
        for (const Item& entry : list)
            lines << writtenObject(writeFields(fieldsOf<Item>(), entry));
        return writtenField(termsOf<ListKind>()[indexOf(Item::list)].key,
                            lines.isEmpty() ? "[]" : "[\n    " + lines.join(",\n    ") + "\n  ]");
    }

    template <class Owner>
    QByteArrayList writeFields(Fields<Owner> fields, const Owner& owner) const {
        QByteArrayList written;
        forEachGroup(fields, [&](const char* group, Fields<Owner> members) {
            QByteArrayList values;
            for (const Field<Owner>& field : members) {
                if (const QVariant value = field.get(owner); !field.goesWithoutSaying(value))
                    values << writtenField(field.key, writeValue(field, value));
            }
            if (group == nullptr)
                written << values;
            else if (!values.isEmpty())
                written << writtenField(group, writtenObject(values));
        });
        return written;
    }

    QByteArray writeValue(const FieldSpec& field, const QVariant& value) const {
        const auto reference = [&](int id) { return writtenText(names_[field.target].value(id)); };
        const auto part = [this](const auto& each) {
            return writtenObject(writeFields(fieldsOf(each.kind), each));
        };
        switch (field.type) {
        case FieldType::Integer:
        case FieldType::Boolean: return value.toByteArray();
        case FieldType::Name:
        case FieldType::Text:
        case FieldType::Picture: return writtenText(value.toString());
        case FieldType::Choice: return writtenText(field.choices[value.toInt()].key);
        case FieldType::Reference: return reference(value.toInt());
        case FieldType::References: return writtenList(value.value<QList<int>>(), reference);
        case FieldType::Chance: {
            const auto [numerator, denominator] = value.value<Chance>();
            return '[' + QByteArray::number(numerator) + ", " + QByteArray::number(denominator) + ']';
        }
        case FieldType::Effects: return writtenList(value.value<std::vector<Effect>>(), part);
        case FieldType::Traits: return writtenList(value.value<std::vector<Trait>>(), part);
        }
        Q_UNREACHABLE();
    }

    const PackData& data_;
    NamesById names_;
};

} // namespace

QByteArray writePack(const PackData& data) {
    return PackWriter(data).write();
}

} // namespace tensai
