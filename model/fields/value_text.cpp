#include "model/fields/value_text.h"

#include "model/any_entry.h"
#include "model/descriptions.h"
#include "model/text.h"

namespace tensai {

QString fullLabelOf(const FieldSpec& field) {
    return qstrcmp(field.group, "build") == 0
               ? fill(Tr::tr("%1: %2"), labelOfGroup(field.group), labelOf(field))
               : labelOf(field);
}

QString labelOfGroup(const char* group) {
    return qstrcmp(group, "build") == 0 ? Tr::tr("Ready-made build") : Tr::tr("Stats");
}

QString partNumberIn(const PackLocation& location) {
    const QString index = location.field.section('[', 1).section(']', 0, 0);
    return index.isEmpty() ? QString() : fill(Tr::tr("Number %1: "), index.toInt() + 1);
}

QString ValueWriter::text(const FieldSpec& field, const QVariant& value) const {
    if (!value.isValid())
        return Tr::tr("none");
    QStringList parts;
    switch (field.type) {
    case FieldType::Boolean: return value.toBool() ? Tr::tr("yes") : Tr::tr("no");
    case FieldType::Choice: return labelOf(field.choices[value.toInt()]);
    case FieldType::Chance:
        return fill(Tr::tr("%1 in %2"), value.value<Chance>().numerator, value.value<Chance>().denominator);
    case FieldType::Reference:
    case FieldType::References: parts << namesIn(field, value).join(", "); break;
    case FieldType::Effects:
        for (const Effect& effect : value.value<std::vector<Effect>>())
            parts << describe(effect, rules_);
        break;
    case FieldType::Traits:
        for (const Trait& trait : value.value<std::vector<Trait>>())
            parts << describe(trait);
        break;
    case FieldType::Picture:
        parts << (value.toString().startsWith(pngPicturePrefix) ? Tr::tr("an image") : value.toString());
        break;
    default: parts << value.toString();
    }
    const QString whole = parts.join(' ');
    return whole.isEmpty() ? Tr::tr("none") : whole;
}

QStringList ValueWriter::namesIn(const FieldSpec& field, const QVariant& value) const {
    QStringList names;
    for (const int id : idsIn(field, value))
        names << names_[field.target].value(id);
    return names;
}

} // namespace tensai
