#include "model/fields/objections.h"

#include "model/fields/validation.h"
#include "model/text.h"

#include <QtEndian>

namespace tensai {
namespace {

using Objection = std::optional<QString>;

Objection objectionToName(const FieldSpec& field, const QString& name) {
    if (name.isEmpty())
        return Tr::tr("It cannot be empty.");
    const qsizetype length =
        name.size() - std::ranges::count_if(name, [](QChar unit) { return unit.isLowSurrogate(); });
    if (length > field.max)
        return fill(Tr::tr("It has %1 characters, but may have at most %2."), length, field.max);
    if (std::ranges::any_of(name, isControl))
        return Tr::tr("It cannot hold a line break, a tab or another control character.");
    if (std::ranges::all_of(
            name, [](QChar unit) { return unit.isSpace() || unit.category() == QChar::Other_Format; }))
        return Tr::tr("It needs a character that can be seen.");
    if (name.front().isSpace() || name.back().isSpace())
        return Tr::tr("It cannot begin or end with a space.");
    return std::nullopt;
}

Objection objectionToPng(const QByteArray& base64) {
    // Every PNG begins with these bytes, then its width and height.
    const auto start = QByteArrayLiteral("\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    const auto png = QByteArray::fromBase64Encoding(base64, QByteArray::AbortOnBase64DecodingErrors);
    if (!png || !png.decoded.startsWith(start) || png.decoded.size() < start.size() + 8)
        return Tr::tr("This is not a PNG picture in base 64.");
    const auto width = qFromBigEndian<quint32>(png.decoded.constData() + start.size());
    const auto height = qFromBigEndian<quint32>(png.decoded.constData() + start.size() + 4);
    if (std::max(width, height) > maxPictureSide)
        return fill(Tr::tr("The picture is %1 by %2 pixels, but may be at most %3 by %3."), width, height,
                    maxPictureSide);
    return std::nullopt;
}

Objection objectionToPicture(const QString& picture) {
    if (picture.startsWith(pngPicturePrefix))
        return objectionToPng(picture.sliced(pngPicturePrefix.size()).toLatin1());
    const auto fitsEmblemName = [](QChar unit) {
        return unit.unicode() < 0x80 && (unit.isLetterOrNumber() || unit == '_' || unit == '-');
    };
    if (std::ranges::all_of(picture, fitsEmblemName))
        return std::nullopt;
    return fill(Tr::tr("A picture is the name of a built-in emblem, or %1 followed by a PNG in base 64. It "
                       "cannot be a path or an address."),
                quoted(pngPicturePrefix));
}

Objection objectionToChoice(const FieldSpec& field, int index) {
    if (index >= field.min && index <= field.max)
        return std::nullopt;
    return fill(Tr::tr("Here it must be %1."), alternatives(keysOf(field.allowedChoices())));
}

Objection objectionToChance(const FieldSpec& field, Chance chance) {
    if (chance.denominator < 1 || chance.denominator > field.max)
        return fill(Tr::tr("Its second number must be from 1 to %1, not %2."), field.max, chance.denominator);
    if (chance.numerator < 0 || chance.numerator > chance.denominator)
        return fill(Tr::tr("Its first number must be from 0 to %1, not %2."), chance.denominator,
                    chance.numerator);
    return std::nullopt;
}

template <class List>
Objection objectionToCount(const FieldSpec& field, const QVariant& list) {
    const qsizetype count = std::ssize(list.value<List>());
    return count < field.min || count > field.max ? Objection(wrongCount(count, field.min, field.max))
                                                  : std::nullopt;
}

} // namespace

QString valueMissing() {
    return Tr::tr("It is missing.");
}

QString outOfRange(const QString& value, int min, int max) {
    return fill(Tr::tr("It must be from %1 to %2, not %3."), min, max, value);
}

QString wrongCount(qsizetype count, int min, int max) {
    if (min == max)
        return fill(Tr::tr("It must list exactly %1, not %2."), min, count);
    return count < min ? fill(Tr::tr("It must list at least %1, not %2."), min, count)
                       : fill(Tr::tr("It may list at most %1, not %2."), max, count);
}

QString notAChoice(const QString& name, std::span<const Term> choices) {
    const QStringList keys = keysOf(choices);
    if (const auto nearest = nearestName(name, keys))
        return fill(Tr::tr("It cannot be %1. Did you mean %2?"), quoted(name), quoted(*nearest));
    return fill(Tr::tr("It must be %1, not %2."), alternatives(keys), quoted(name));
}

std::optional<QString> objectionTo(const FieldSpec& field, const QVariant& value) {
    if (!value.isValid())
        return field.presence == Presence::Optional ? std::nullopt : Objection(valueMissing());
    switch (field.type) {
    case FieldType::Integer:
        if (const int number = value.toInt(); number < field.min || number > field.max)
            return outOfRange(asText(number), field.min, field.max);
        break;
    case FieldType::Name: return objectionToName(field, value.toString());
    case FieldType::Picture: return objectionToPicture(value.toString());
    case FieldType::Choice: return objectionToChoice(field, value.toInt());
    case FieldType::Chance: return objectionToChance(field, value.value<Chance>());
    case FieldType::References: return objectionToCount<QList<int>>(field, value);
    case FieldType::Effects: return objectionToCount<std::vector<Effect>>(field, value);
    case FieldType::Traits: return objectionToCount<std::vector<Trait>>(field, value);
    case FieldType::Boolean:
    case FieldType::Text:
    case FieldType::Reference: break;
    }
    return std::nullopt;
}

} // namespace tensai
