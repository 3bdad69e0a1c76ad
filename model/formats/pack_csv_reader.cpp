#include "model/formats/pack_csv_cells.h"
#include "model/formats/pack_csv_layout.h"
#include "model/new_entries.h"
#include "model/problem_list.h"
#include "model/text.h"

#include <deque>
#include <map>

namespace tensai {
namespace {

class SheetReader {
public:
    explicit SheetReader(const PackData& base) : base_(base), names_(namesById(base)) {}

    SheetImport read(std::span<const Sheet> sheets, Unlisted unlisted) {
        for (const Sheet& sheet : sheets)
            problems_.attempt([&] { addSheet(sheet); });
        problems_.throwIfAny();

        // Entries refer to one another by name, so all names come first.
        for (const ListKind list : every<ListKind>)
            identifyRowsOf(list);
        problems_.throwIfAny();
        const SheetCells cells(names_);
        for (Row& row : rows_)
            readRow(row, cells);
        problems_.throwIfAny();

        for (const Row& row : rows_) {
            if (row.change.before != row.change.after)
                import_.edit.entries.push_back(row.change);
        }
        if (unlisted == Unlisted::Retire)
            retireUnlisted();
        apply();
        return std::move(import_);
    }

private:
    struct Row {
        const Sheet* sheet = nullptr;
        const SheetLayout* layout = nullptr;
        const SheetRow* source = nullptr;
        std::optional<int> id;
        QString name;
        EntryChange change;

        QString cellIn(const SheetColumn& column) const { return source->cells.value(column.index); }

        QString place(const SheetColumn* column = nullptr) const {
            QStringList parts{sheet->name, fill(Tr::tr("row %1"), source->number)};
            if (!name.isEmpty())
                parts.back() += " (" + excerpt(name) + ')';
            if (column != nullptr)
                parts << fill(Tr::tr("column %1"), quoted(column->heading));
            parts.removeAll(QString());
            return parts.join(", ");
        }
    };

    void addSheet(const Sheet& sheet) {
        try {
            layouts_.push_back(layoutOf(sheet, base_));
        } catch (const Error& error) {
            throw sheet.name.isEmpty() ? error : error.within(sheet.name);
        }
        const SheetLayout& layout = layouts_.back();
        import_.lists.push_back(layout.list);
        for (const QString& note : layout.notes)
            import_.notes << Problem{sheet.name, note}.message();
        const SheetCells cells({});
        for (const SheetRow& source : layout.rows) {
            Row& row = rows_.emplace_back(Row{&sheet, &layout, &source});
            const SheetColumn* name = layout.columnOf("name");
            row.name = row.cellIn(*name).trimmed();
            inCell(row, name, [&] { cells.read(*name->field, row.name, row.name); });
            if (const SheetColumn* id = layout.columnOf("id");
                id != nullptr && !row.cellIn(*id).trimmed().isEmpty())
                inCell(row, id, [&] { row.id = cells.read(*id->field, row.cellIn(*id)).toInt(); });
        }
    }

    template <class Step>
    void inCell(const Row& row, const SheetColumn* column, const Step& step) {
        try {
            step();
        } catch (const Error& error) {
            problems_.add(error.within(row.place(column)));
        }
    }

    void identifyRowsOf(ListKind list) {
        if (std::ranges::count(import_.lists, list) == 0)
            return;
        // Several sheets may hold one list, and together use up every id.
        if (std::ranges::count(rows_, list, [](const Row& row) { return row.layout->list; }) >
            maxEntriesPerList)
            throw tooManyEntries();
        std::map<int, AnyEntry> stored;
        QHash<QString, int> idsByName;
        QSet<int> taken;
        for (const AnyEntry& entry : entriesOf(base_, list)) {
            stored.emplace(entryKey(entry).id, entry);
            idsByName.insert(foldName(commonOf(entry).name), entryKey(entry).id);
            taken.insert(entryKey(entry).id);
        }
        // An entry that a row renames leaves its old name free for a new one.
        for (const Row& row : rows_) {
            if (row.layout->list != list || !row.id)
                continue;
            taken.insert(*row.id);
            if (const QString old = foldName(names_[list].value(*row.id)); old != foldName(row.name))
                idsByName.remove(old);
        }
        for (Row& row : rows_) {
            if (row.layout->list != list)
                continue;
            if (!row.id) {
                const auto known = idsByName.constFind(foldName(row.name));
                row.id = known != idsByName.cend() ? *known : freshId(taken);
                taken.insert(*row.id);
            }
            const auto found = stored.find(*row.id);
            identify(row, found == stored.end() ? std::nullopt : std::optional(found->second));
        }
        // A name that a row has taken means that row, and not the deleted entry that had it.
        for (const auto& [id, entry] : stored) {
            if (!rowsByKey_.contains({list, id}) &&
                rowsByName_.contains({list, foldName(commonOf(entry).name)}))
                names_[list].remove(id);
        }
    }

    void identify(Row& row, const std::optional<AnyEntry>& stored) {
        const EntryKey key{row.layout->list, *row.id};
        const auto complain = [&](const QString& cause) { problems_.add(Problem{row.place(), cause}); };
        if (const auto [other, isFirst] = rowsByName_.try_emplace({key.list, foldName(row.name)}, &row);
            !isFirst)
            complain(fill(Tr::tr("It has the same name as %1."), other->second->place()));
        else if (const auto [twin, isOnly] = rowsByKey_.try_emplace(key, &row); !isOnly)
            complain(fill(Tr::tr("It has the same id as %1. Leave the id of a new entry empty."),
                          twin->second->place()));
        else if (stored && commonOf(*stored).retired && !sameName(commonOf(*stored).name, row.name))
            complain(
                fill(Tr::tr("Its id is that of the deleted %1, and an id is never used again. Leave the id "
                            "of a new entry empty."),
                     quoted(commonOf(*stored).name)));
        row.change = {stored, stored.value_or(blankEntry(key))};
        names_[key.list].insert(key.id, row.name);
    }

    void readRow(Row& row, const SheetCells& cells) {
        AnyEntry& entry = row.change.after;
        commonOf(entry).retired = false;
        QStringList lacking;
        for (const Field<AnyEntry>& field : fieldsOf(row.layout->list).subspan(1)) {
            const auto column = std::ranges::find(row.layout->columns, &field, &SheetColumn::field);
            if (column != row.layout->columns.end())
                inCell(row, &*column,
                       [&] { field.set(entry, cells.read(field, row.cellIn(*column), field.get(entry))); });
            else if (!row.change.before && field.presence == Presence::Required)
                lacking << quoted(headingOf(row.layout->list, field));
        }
        if (!lacking.isEmpty())
            problems_.add(Problem{
                row.place(),
                fill(Tr::tr("The pack has no such %1, and to add one the sheet needs columns for %2."),
                     nounOf(row.layout->list), listed(lacking))});
    }

    void retireUnlisted() {
        for (const ListKind list : every<ListKind>) {
            if (std::ranges::count(import_.lists, list) == 0)
                continue;
            for (const AnyEntry& entry : entriesOf(base_, list)) {
                if (!commonOf(entry).retired && !rowsByKey_.contains(entryKey(entry)))
                    import_.edit.entries.push_back(retiring(entry));
            }
        }
    }

    void apply() {
        try {
            import_.result = applyEdit(base_, import_.edit).pack;
        } catch (const InvalidEdit& invalid) {
            for (const Finding& finding : invalid.findings())
                problems_.add(problemInSheet(finding));
            problems_.throwIfAny();
        }
    }

    Problem problemInSheet(const Finding& finding) const {
        const PackLocation& at = finding.location;
        const auto found = at.list ? rowsByKey_.find({*at.list, at.id}) : rowsByKey_.end();
        if (found == rowsByKey_.end())
            return finding.problem();
        const Row& row = *found->second;
        const Field<AnyEntry>* field = fieldAt(at);
        const auto column = std::ranges::find(row.layout->columns, field, &SheetColumn::field);
        const SheetColumn absent{.heading = field != nullptr ? headingOf(*at.list, *field) : at.field};
        return {row.place(column != row.layout->columns.end() ? &*column : &absent), finding.sentence};
    }

    const PackData& base_;
    NamesById names_; ///< As they will be.
    std::deque<SheetLayout> layouts_;
    std::deque<Row> rows_;
    std::map<EntryKey, const Row*> rowsByKey_;
    std::map<std::pair<ListKind, QString>, const Row*> rowsByName_;
    SheetImport import_;
    ProblemList problems_;
};

} // namespace

SheetImport readSheets(const PackData& base, std::span<const Sheet> sheets, Unlisted unlisted) {
    return SheetReader(base).read(sheets, unlisted);
}

} // namespace tensai
