#include "db/rows/columns.h"

#include "model/error.h"
#include "model/names.h"
#include "model/rules.h"
#include "model/text.h"

namespace tensai::db {
namespace {

int choiceWithKey(const FieldSpec& field, const QString& key) {
    const auto found =
        std::ranges::find_if(field.choices, [&](const Term& term) { return key == QLatin1String(term.key); });
    if (found == field.choices.end())
        throw Error(fill(Tr::tr("A pack in the library uses %1, which this version of Tensai Lab does not "
                                "know. Update the program."),
                         quoted(key)));
    return static_cast<int>(found - field.choices.begin());
}

} // namespace

QString sqlName(const FieldSpec& field) {
    return field.path().replace('.', '_');
}

QStringList columnsOf(const FieldSpec& field) {
    if (isList(field.type))
        return {};
    // Backticks, since SQLite takes an unknown name in double quotes for a string.
    QStringList columns{'`' + sqlName(field) + '`'};
    if (field.type == FieldType::Chance)
        columns << '`' + sqlName(field) + "_in`";
    return columns;
}

void bindField(Query& query, const FieldSpec& field, const QVariant& value) {
    if (!value.isValid()) {
        query.bind({});
        if (field.type == FieldType::Chance)
            query.bind({});
        return;
    }
    switch (field.type) {
    case FieldType::Name:
    case FieldType::Text:
    case FieldType::Picture: query.bind(toSql(value.toString())); break;
    case FieldType::Choice: query.bind(QString::fromLatin1(field.choices[value.toInt()].key)); break;
    case FieldType::Chance:
        query.bind(value.value<Chance>().numerator);
        query.bind(value.value<Chance>().denominator);
        break;
    default: query.bind(value.toInt());
    }
}

QVariant readField(const Query& row, int& column, const FieldSpec& field) {
    QVariant value = row.value(column++);
    const int denominator = field.type == FieldType::Chance ? row.number<int>(column++) : 0;
    if (value.isNull())
        return {};
    switch (field.type) {
    case FieldType::Name:
    case FieldType::Text:
    case FieldType::Picture: return value;
    case FieldType::Choice: return choiceWithKey(field, value.toString());
    case FieldType::Chance: return QVariant::fromValue(Chance{value.toInt(), denominator});
    case FieldType::Boolean: return value.toBool();
    default: return value.toInt();
    }
}

QString insertInto(const QString& table, const QStringList& columns) {
    return QString("INSERT INTO %1 (%2) VALUES (%3)")
        .arg(table, columns.join(", "), QStringList(columns.size(), "?").join(", "));
}

} // namespace tensai::db
