#include "model/revision.h"

#include "model/fields/fields.h"

#include <QByteArrayList>
#include <QCryptographicHash>

namespace tensai {
namespace {

constexpr int revisionBytes = 4;
constexpr int usualEntryBytes = 256;

QByteArray essentialsOf(const FieldSpec& field, const QVariant& value);

/// Defaults are left out, so that a field added later does not change the revision of packs without it.
template <class Owner>
QByteArray essentialsOf(Fields<Owner> fields, const Owner& owner) {
    // Appended piece by piece, since each edit of a pack waits for this.
    QByteArray text;
    text.reserve(usualEntryBytes);
    text += '{';
    for (const Field<Owner>& field : fields) {
        if (!field.affectsPlay)
            continue;
        const QVariant value = field.get(owner);
        if (field.goesWithoutSaying(value))
            continue;
        if (text.size() > 1)
            text += ',';
        if (field.group != nullptr)
            text.append(field.group).append('.');
        text.append(field.key).append('=').append(essentialsOf(field, value));
    }
    text += '}';
    return text;
}

QByteArray inAnyOrder(QByteArrayList items) {
    std::ranges::sort(items);
    return '[' + items.join(',') + ']';
}

/// Effects and traits apply in order, so theirs matters.
template <class Part>
QByteArray essentialsOfParts(const QVariant& parts) {
    QByteArray all;
    for (const Part& part : parts.value<std::vector<Part>>())
        all += essentialsOf(fieldsOf(part.kind), part);
    return all;
}

QByteArray essentialsOf(const FieldSpec& field, const QVariant& value) {
    switch (field.type) {
    case FieldType::Choice: return field.choices[value.toInt()].key;
    case FieldType::Effects: return essentialsOfParts<Effect>(value);
    case FieldType::Traits: return essentialsOfParts<Trait>(value);
    case FieldType::Chance: {
        const auto [numerator, denominator] = value.value<Chance>();
        return QByteArray::number(numerator) + '/' + QByteArray::number(denominator);
    }
    case FieldType::References: {
        QByteArrayList ids;
        for (const int id : value.value<QList<int>>())
            ids << QByteArray::number(id);
        return inAnyOrder(ids);
    }
    default: return value.toByteArray();
    }
}

} // namespace

QString revisionOf(const PackData& data) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(essentialsOf(fieldsOf<Rules>(), data.rules));
    forEachList(data, [&]<class Item>(const std::vector<Item>& list) {
        QByteArrayList entries;
        for (const Item& entry : list)
            entries << essentialsOf(fieldsOf<Item>(), entry);
        hash.addData(inAnyOrder(entries));
    });
    return QString::fromLatin1(hash.result().first(revisionBytes).toHex());
}

} // namespace tensai
