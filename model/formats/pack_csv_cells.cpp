#include "model/formats/pack_csv_cells.h"

#include "model/error.h"
#include "model/fields/objections.h"
#include "model/fields/validation.h"
#include "model/text.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <cmath>

namespace tensai {
namespace {

/// Spreadsheets cut a cell short at 32,767 characters.
constexpr qsizetype longestPicture = 32'000;
constexpr QLatin1String keptPicture("(kept in the pack)");

/// Of one effect or trait, with each of its fields named.
constexpr qsizetype mostWordsInPart = 10;

bool separatesItems(QChar character) {
    return character == u',' || character == u';' || character == u'|' || character == u'\r' ||
           character == u'\n';
}

/// The items of a list in a cell, without blank ones.
QList<QStringView> itemsIn(QStringView cell) {
    QList<QStringView> items;
    while (!cell.isEmpty()) {
        const qsizetype length = std::ranges::find_if(cell, separatesItems) - cell.begin();
        if (const QStringView item = cell.first(length).trimmed(); !item.isEmpty())
            items << item;
        cell = cell.mid(length + 1);
    }
    return items;
}

bool isOneOf(const QString& cell, std::initializer_list<const char*> words) {
    const QString folded = foldName(cell);
    return std::ranges::any_of(words, [&](const char* word) { return folded == QString::fromUtf8(word); });
}

bool meansNothing(const QString& cell) {
    return isOneOf(cell, {"", "-", "–", "—", "none", "null", "n/a", "na"});
}

bool readYesOrNo(const QString& cell) {
    if (isOneOf(cell, {"yes", "y", "true", "1", "x"}))
        return true;
    if (isOneOf(cell, {"no", "n", "false", "0"}))
        return false;
    throw Error(fill(Tr::tr("It must be yes or no, not %1."), quoted(cell)));
}

int readWholeNumber(const FieldSpec& field, const QString& cell) {
    static const QRegularExpression inBrackets(R"(^\((\d.*)\)$)"); // As accountants write what is negative.
    static const QRegularExpression grouped(R"(^[+-]?\d{1,3}\.\d{3}$)");
    static const QRegularExpression figure(R"(^([+-]?\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?)%?$)");
    static const QRegularExpression twoNumbers(R"(\d[ ']+(?!\d{3}(?!\d))\d)"); // Unlike "1 200".
    const QString folded = foldName(cell);
    QString plain = QString(folded).remove(' ').remove('\'').replace(u'−', '-').replace(u'–', '-');
    plain.replace(inBrackets, "-\\1").replace(',', '.');
    if (grouped.match(plain).hasMatch())
        throw Error(
            fill(Tr::tr("%1 could be thousands or a fraction. Write it in digits alone."), quoted(cell)));
    bool isNumber = false;
    const double number = figure.match(plain).captured(1).toDouble(&isNumber);
    if (!isNumber || number != std::trunc(number) || folded.contains(twoNumbers))
        throw Error(fill(Tr::tr("It must be a whole number, not %1."), quoted(cell)));
    if (number < field.min || number > field.max)
        throw Error(outOfRange(excerpt(cell), field.min, field.max));
    return static_cast<int>(number);
}

/// By its key, with spaces or hyphens for underscores, or by its label.
std::optional<int> findChoice(const FieldSpec& field, const QString& words) {
    if (const auto index = findTerm(field.choices, words.simplified().replace(' ', '_').replace('-', '_')))
        return static_cast<int>(*index);
    const auto found = std::ranges::find(field.choices, foldName(words),
                                         [](const Term& term) { return foldName(labelOf(term)); });
    return found == field.choices.end() ? std::nullopt : std::optional<int>(found - field.choices.begin());
}

/// "stage speed -1 self; heal 50": each kind, then those of its values that are not the default.
template <class Part>
QString writeParts(const QVariant& parts) {
    QStringList written;
    for (const Part& part : parts.value<std::vector<Part>>()) {
        QStringList words;
        for (const Field<Part>& field : fieldsOf(part.kind)) {
            if (const QVariant value = field.get(part); !field.goesWithoutSaying(value))
                words << (field.type == FieldType::Choice ? field.choices[value.toInt()].key
                                                          : value.toString());
        }
        written << words.join(' ');
    }
    return written.join("; ");
}

/// Reads one effect or trait. Its values may come in any order, since each fits only one field.
template <class Part>
class PartReader {
public:
    explicit PartReader(QStringView text) : text_(text.toString()) {
        static const QRegularExpression word(R"([^\s:=()]+)", QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch& match : word.globalMatch(text_)) {
            if (words_.size() == mostWordsInPart)
                fail(fill(Tr::tr("It has more than the limit of %1 words."), mostWordsInPart));
            words_ << match.captured();
        }
    }

    Part read() {
        const Field<Part>& kind = fieldsOf(part_.kind).front();
        if (!takeChoice(kind))
            fail(notAChoice(words_.value(0), kind.choices));
        for (const Field<Part>& field : fieldsOf(part_.kind).subspan(1))
            open_.push_back(&field);
        while (!words_.isEmpty())
            takeValue();
        for (const Field<Part>* field : open_) {
            if (field->presence == Presence::Required)
                fail(fill(Tr::tr("Its %1 is missing."), quoted(field->key)));
        }
        return part_;
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw Error(fill(Tr::tr("In %1: %2"), quoted(text_), cause));
    }

    bool takeChoice(const Field<Part>& field) {
        for (qsizetype count = std::min<qsizetype>(2, words_.size()); count > 0; --count) {
            if (const auto choice = findChoice(field, words_.first(count).join(' '))) {
                field.set(part_, *choice);
                words_.remove(0, count);
                return true;
            }
        }
        return false;
    }

    bool takeNumber(const Field<Part>& field) {
        if (std::ranges::none_of(words_.front(), [](QChar character) { return character.isDigit(); }))
            return false;
        try {
            field.set(part_, readWholeNumber(field, words_.takeFirst()));
        } catch (const Error& error) {
            fail(error.message());
        }
        return true;
    }

    void takeValue() {
        const auto taker = std::ranges::find_if(open_, [this](const Field<Part>* field) {
            return field->type == FieldType::Choice ? takeChoice(*field) : takeNumber(*field);
        });
        if (taker != open_.end()) {
            open_.erase(taker);
            return;
        }
        const QString word = words_.takeFirst();
        if (word == "%" || findField(fieldsOf(part_.kind), word.toLower()) != nullptr)
            return;
        const auto choice = std::ranges::find(open_, FieldType::Choice, &FieldSpec::type);
        fail(choice != open_.end() ? notAChoice(word, (*choice)->allowedChoices())
                                   : fill(Tr::tr("%1 does not belong there."), quoted(word)));
    }

    QString text_;
    QStringList words_;
    Part part_;
    std::vector<const Field<Part>*> open_; ///< Those without a value yet.
};

template <class Part>
QVariant readParts(const FieldSpec& field, const QString& cell) {
    const QList<QStringView> texts = itemsIn(cell);
    if (texts.size() > field.max)
        throw Error(wrongCount(texts.size(), field.min, field.max));
    std::vector<Part> parts;
    parts.reserve(texts.size());
    for (const QStringView text : texts)
        parts.push_back(PartReader<Part>(text).read());
    return QVariant::fromValue(parts);
}

QString tidyText(const QString& text) {
    // `replace` would move the whole rest of the text for every thousand line breaks.
    QString tidy;
    for (const QStringView line : qTokenize(text, u"\r\n"))
        tidy.append(line).append('\n');
    return tidy.replace('\r', '\n').trimmed();
}

} // namespace

SheetCells::SheetCells(NamesById names) : names_(std::move(names)) {
    for (const ListKind list : every<ListKind>) {
        for (const auto [id, name] : names_[list].asKeyValueRange())
            ids_[list].insert(foldName(name), id);
    }
}

QVariant SheetCells::write(const FieldSpec& field, const QVariant& value) const {
    if (!value.isValid())
        return {};
    switch (field.type) {
    case FieldType::Boolean: return QString(value.toBool() ? "yes" : "");
    case FieldType::Choice: return QString(field.choices[value.toInt()].key);
    case FieldType::Reference:
    case FieldType::References: return writeReferences(field, idsIn(field, value));
    case FieldType::Effects: return writeParts<Effect>(value);
    case FieldType::Traits: return writeParts<Trait>(value);
    case FieldType::Picture: return value.toString().size() > longestPicture ? QString(keptPicture) : value;
    default: return value;
    }
}

QVariant SheetCells::read(const FieldSpec& field, const QString& cell, const QVariant& current) const {
    if (cell.contains(QChar::ReplacementCharacter) &&
        !current.toString().contains(QChar::ReplacementCharacter))
        throw Error(Tr::tr("It has a character that is not UTF-8. Save the sheet as “CSV UTF-8”."));
    QVariant value = readValue(field, cell.trimmed(), current);
    if (const auto objection = objectionTo(field, value))
        throw Error(*objection);
    return value;
}

QVariant SheetCells::readValue(const FieldSpec& field, const QString& cell, const QVariant& current) const {
    if (field.type == FieldType::Name)
        return sameName(cell, current.toString()) ? current : cell;
    if (field.type == FieldType::Text)
        return tidyText(cell) == tidyText(current.toString()) ? current : tidyText(cell);
    if (meansNothing(cell) && !(field.refers() && isName(field.target, cell)))
        return field.fallback;
    switch (field.type) {
    case FieldType::Boolean: return readYesOrNo(cell);
    case FieldType::Choice:
        if (const auto choice = findChoice(field, cell))
            return *choice;
        throw Error(notAChoice(cell, field.allowedChoices()));
    case FieldType::Reference: return readReference(field.target, cell);
    case FieldType::References: return QVariant::fromValue(readReferences(field.target, cell));
    case FieldType::Effects: return readParts<Effect>(field, cell);
    case FieldType::Traits: return readParts<Trait>(field, cell);
    case FieldType::Picture:
        return foldName(cell) == keptPicture || cell.compare(current.toString(), Qt::CaseInsensitive) == 0
                   ? current
                   : cell;
    default:
        // A sheet may well give a supplementary move the power 0.
        return field.presence == Presence::Optional && field.min > 0 && cell == "0"
                   ? QVariant()
                   : readWholeNumber(field, cell);
    }
}

// No name has a line break, so that sets them apart where a comma would not.
QString SheetCells::writeReferences(const FieldSpec& field, const QList<int>& ids) const {
    QStringList names;
    for (const int id : ids)
        names << names_[field.target].value(id);
    const QString plain = names.join(", ");
    const bool unclear = names.size() > 1 && (std::ranges::any_of(names.join(' '), separatesItems) ||
                                              isName(field.target, plain));
    return unclear ? names.join('\n') : plain;
}

int SheetCells::readReference(ListKind list, const QString& name) const {
    const auto found = ids_[list].constFind(foldName(name));
    if (found != ids_[list].cend())
        return *found;
    QStringList names = names_[list].values();
    names.sort();
    throw Error(unknownName(nounOf(list), name.trimmed(), names));
}

QList<int> SheetCells::readReferences(ListKind list, const QString& cell) const {
    QList<int> ids;
    for (const QStringView line : qTokenize(tidyText(cell), u'\n', Qt::SkipEmptyParts)) {
        for (const QStringView name :
             isName(list, line.toString()) ? QList<QStringView>{line} : itemsIn(line))
            ids << readReference(list, name.toString());
    }
    return ids;
}

} // namespace tensai
