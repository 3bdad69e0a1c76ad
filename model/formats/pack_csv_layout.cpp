#include "model/formats/pack_csv_layout.h"

#include "model/fields/value_text.h"
#include "model/formats/csv.h"
#include "model/problem_list.h"
#include "model/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace tensai {
namespace {

constexpr qsizetype headOfSheet = 8'192; // Characters, within which the headings must start.
constexpr qsizetype rowsAboveHeadings = 30;
constexpr qsizetype mostColumns = 1'000;
constexpr std::size_t rowsThatTellTheList = 500;

using Headings = QHash<QString, const Field<AnyEntry>*>;

/// Only its letters and digits count.
QString foldHeading(const QString& heading) {
    return foldName(heading).removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

bool isNameField(const Field<AnyEntry>* field) {
    return field != nullptr && field->type == FieldType::Name;
}

/// Every spelling of each heading. Where two fields share one, the first to claim it keeps it.
Headings spellingsIn(ListKind list) {
    Headings headings;
    const auto claim = [&](const auto& spell) {
        for (const Field<AnyEntry>& field : fieldsOf(list)) {
            if (const QString spelling = foldHeading(spell(field)); !headings.contains(spelling))
                headings.insert(spelling, &field);
        }
    };
    claim([](const FieldSpec& field) { return field.path(); });
    claim([&](const FieldSpec& field) { return headingOf(list, field); });
    claim([](const FieldSpec& field) { return QString(field.key); });
    claim(fullLabelOf);
    claim([](const FieldSpec& field) { return labelOf(field); });
    for (const QString& noun : {singularKeyOf(list), nounOf(list)})
        claim([&](const FieldSpec& field) { return field.type == FieldType::Name ? noun : field.path(); });
    return headings;
}

const Headings& headingsOf(ListKind list) {
    static const auto all = [] {
        EnumMap<ListKind, Headings> byList;
        for (const ListKind each : every<ListKind>)
            byList[each] = spellingsIn(each);
        return byList;
    }();
    return all[list];
}

/// Those cells of a row that are short enough to be headings, folded.
QStringList asHeadings(const QStringList& row) {
    QStringList folded;
    for (const QString& cell : row) {
        if (cell.size() <= maxNameLength)
            folded << foldHeading(cell);
    }
    return folded;
}

/// How many of a list's fields these headings name. None unless they name the name and one more.
qsizetype fitOf(const QStringList& folded, ListKind list) {
    QSet<const Field<AnyEntry>*> named;
    for (const QString& heading : folded) {
        if (const auto* field = headingsOf(list).value(heading))
            named.insert(field);
    }
    return named.size() > 1 && std::ranges::any_of(named, isNameField) ? named.size() : 0;
}

qsizetype bestFitOf(const QStringList& row) {
    const QStringList folded = asHeadings(row);
    qsizetype best = 0;
    for (const ListKind list : every<ListKind>)
        best = std::max(best, fitOf(folded, list));
    return best;
}

/// The one that splits a line near the top into the most headings.
std::optional<char> separatorOf(const QString& text) {
    static const QRegularExpression lineBreak("[\r\n]");
    const QStringList lines = text.left(headOfSheet).split(lineBreak, Qt::SkipEmptyParts);
    std::optional<char> found;
    qsizetype toBeat = 0;
    for (const QString& line : lines.mid(0, rowsAboveHeadings)) {
        for (const char separator : {',', ';', '\t', '|'}) {
            if (const qsizetype fit = line.contains(separator) ? bestFitOf(line.split(separator)) : 0;
                fit > toBeat) {
                toBeat = fit;
                found = separator;
            }
        }
    }
    return found;
}

Error withoutHeadings() {
    return Error(
        Tr::tr("It has no row of headings near its top. A sheet needs a column headed “name” and at "
               "least one for another field, such as “element”. Export a list to see all headings."));
}

bool isBlank(const QString& cell) {
    return QStringView(cell).trimmed().isEmpty();
}

std::vector<SheetRow> filledRowsOf(const QList<QStringList>& table) {
    std::vector<SheetRow> rows;
    for (qsizetype index = 0; index < table.size(); ++index) {
        QStringList cells = table[index];
        // Spreadsheets pad rows out to their last formatted column.
        while (!cells.isEmpty() && isBlank(cells.back()))
            cells.removeLast();
        const bool isChatFence = cells.size() == 1 && cells.front().startsWith("```");
        if (isChatFence || cells.isEmpty())
            continue;
        if (cells.size() > mostColumns)
            throw Error(fill(Tr::tr("row %1"), index + 1),
                        fill(Tr::tr("It has more than the limit of %1 columns."), mostColumns));
        if (std::ssize(rows) > maxEntriesPerList + rowsAboveHeadings)
            throw tooManyEntries();
        rows.push_back({index + 1, std::move(cells)});
    }
    return rows;
}

class LayoutFinder {
public:
    LayoutFinder(const Sheet& sheet, const PackData& base) : sheet_(sheet), base_(base) {
        const std::optional<char> separator = separatorOf(sheet.text);
        if (!separator)
            throw withoutHeadings();
        layout_.rows = filledRowsOf(readCsv(sheet.text, *separator));
        takeHeadings();
        layout_.list = sheet.list ? *sheet.list : likeliestList();
        if (fitOf(asHeadings(headings_.cells), layout_.list) == 0)
            throw Error(fill(Tr::tr("Its headings are not those of %1."), labelOf(layout_.list).toLower()));
        matchColumns();
        checkWidths();
        problems_.throwIfAny();
        if (layout_.rows.empty())
            layout_.notes << Tr::tr("It has headings, but no rows.");
    }

    SheetLayout layout() && { return std::move(layout_); }

private:
    void takeHeadings() {
        std::vector<SheetRow>& rows = layout_.rows;
        const auto top = rows.begin() + std::min(std::ssize(rows), std::ptrdiff_t{rowsAboveHeadings});
        const auto found = std::ranges::max_element(rows.begin(), top, {},
                                                    [](const SheetRow& row) { return bestFitOf(row.cells); });
        if (found == top || bestFitOf(found->cells) == 0)
            throw withoutHeadings();
        headings_ = *found;
        title_ = QFileInfo(sheet_.name).completeBaseName();
        for (const SheetRow& row : std::span(rows.begin(), found))
            title_ += ' ' + row.cells.join(' ');
        rows.erase(rows.begin(), found + 1);
        std::erase_if(rows, [this](const SheetRow& row) { return row.cells == headings_.cells; });
    }

    ListKind likeliestList() const {
        std::vector<ListKind> lists(every<ListKind>.begin(), every<ListKind>.end());
        const auto keepBestBy = [&](const auto& score) {
            EnumMap<ListKind, qsizetype> scores;
            for (const ListKind list : lists)
                scores[list] = score(list);
            std::erase_if(lists, [&](ListKind list) { return scores[list] < std::ranges::max(scores); });
        };
        keepBestBy([folded = asHeadings(headings_.cells)](ListKind list) { return fitOf(folded, list); });
        if (lists.size() > 1)
            keepBestBy([this](ListKind list) { return knownNamesIn(list); });
        keepBestBy(
            [this](ListKind list) { return title_.contains(singularKeyOf(list), Qt::CaseInsensitive); });
        if (lists.size() == 1)
            return lists.front();
        QStringList labels;
        for (const ListKind list : lists)
            labels << labelOf(list).toLower();
        throw Error(
            fill(Tr::tr("It could hold %1. Choose its list, or head its column of names like this: %2."),
                 alternatives(labels), quoted(singularKeyOf(lists.front()) + " name")));
    }

    qsizetype knownNamesIn(ListKind list) const {
        const auto isName = [&](const QString& cell) {
            return isNameField(headingsOf(list).value(foldHeading(cell)));
        };
        const auto column = std::ranges::find_if(headings_.cells, isName) - headings_.cells.begin();
        QSet<QString> names;
        for (const AnyEntry& entry : entriesOf(base_, list))
            names.insert(foldName(commonOf(entry).name));
        const auto top = std::span(layout_.rows).first(std::min(layout_.rows.size(), rowsThatTellTheList));
        return std::ranges::count_if(
            top, [&](const SheetRow& row) { return names.contains(foldName(row.cells.value(column))); });
    }

    void matchColumns() {
        std::vector<SheetColumn>& columns = layout_.columns;
        std::vector<qsizetype> unknown;
        for (qsizetype index = 0; index < headings_.cells.size(); ++index) {
            const QString heading = headings_.cells[index].simplified();
            const auto* field = headingsOf(layout_.list).value(foldHeading(heading));
            const auto twin = std::ranges::find(columns, field, &SheetColumn::field);
            if (field == nullptr)
                unknown.push_back(index);
            else if (twin == columns.end())
                columns.push_back({field, index, heading});
            else
                complain(headings_, fill(Tr::tr("The columns %1 and %2 are for the same field. Remove one."),
                                         quoted(twin->heading), quoted(heading)));
        }
        std::ranges::sort(columns, {}, &SheetColumn::field);
        leaveOut(unknown);
    }

    /// A designer's own columns do no harm, but a misspelt heading would lose a whole field unnoticed.
    void leaveOut(const std::vector<qsizetype>& unknown) {
        QStringList absent;
        for (const Field<AnyEntry>& field : fieldsOf(layout_.list).subspan(2)) {
            if (std::ranges::count(layout_.columns, &field, &SheetColumn::field) == 0)
                absent << headingOf(layout_.list, field);
        }
        QStringList leftOut;
        for (const qsizetype index : unknown) {
            const QString heading = headings_.cells[index].simplified();
            const auto filled = [index](const SheetRow& row) { return !isBlank(row.cells.value(index)); };
            if (heading.isEmpty() && std::ranges::none_of(layout_.rows, filled))
                continue;
            if (const auto meant = heading.isEmpty() ? std::nullopt : nearestName(heading, absent))
                complain(headings_, fill(Tr::tr("There is no column called %1. Did you mean %2?"),
                                         quoted(heading), quoted(*meant)));
            leftOut << (heading.isEmpty() ? fill(Tr::tr("column %1"), index + 1) : quoted(heading));
        }
        if (!leftOut.isEmpty())
            layout_.notes << fill(Tr::tr("Left out, since no %1 has such a field: %2."), nounOf(layout_.list),
                                  listed(leftOut));
    }

    /// Cells past the last heading mean that those before them have slipped.
    void checkWidths() {
        for (const SheetRow& row : layout_.rows) {
            if (row.cells.size() > headings_.cells.size())
                complain(row, Tr::tr("It has more cells than there are headings. A cell that holds the "
                                     "separator needs quotation marks around it."));
        }
    }

    void complain(const SheetRow& row, const QString& cause) {
        problems_.add(Problem{fill(Tr::tr("row %1"), row.number), cause});
    }

    const Sheet& sheet_;
    const PackData& base_;
    SheetRow headings_;
    QString title_; ///< The file's name, and whatever stands above the headings.
    SheetLayout layout_;
    ProblemList problems_;
};

} // namespace

QString headingOf(ListKind list, const FieldSpec& field) {
    if (field.type == FieldType::Name)
        return singularKeyOf(list) + ' ' + field.key;
    QString heading = qstrcmp(field.group, "stats") == 0 ? field.key : field.path();
    return heading.replace('_', ' ').replace('.', ' ');
}

const SheetColumn* SheetLayout::columnOf(const char* key) const {
    const auto found = std::ranges::find_if(
        columns, [key](const SheetColumn& column) { return qstrcmp(column.field->key, key) == 0; });
    return found == columns.end() ? nullptr : &*found;
}

bool isSheet(const QString& path, const QString& text) {
    return !QStringView(text).trimmed().startsWith('{') &&
           (path.endsWith(".csv", Qt::CaseInsensitive) || separatorOf(text));
}

Error tooManyEntries() {
    return Error(fill(Tr::tr("A list may have at most %1 entries."), maxEntriesPerList));
}

SheetLayout layoutOf(const Sheet& sheet, const PackData& base) {
    return LayoutFinder(sheet, base).layout();
}

} // namespace tensai
