#include "model/pack_editing.h"

#include "model/fields/validation.h"
#include "model/fields/value_text.h"
#include "model/formats/pack_json.h"
#include "model/new_entries.h"
#include "model/problem_list.h"
#include "model/text.h"

#include <map>

namespace tensai {
namespace {

std::vector<Problem> firstProblemsOf(const std::vector<Finding>& findings) {
    std::vector<Problem> problems;
    for (const Finding& finding : std::span(findings).first(std::min(findings.size(), ProblemList::limit)))
        problems.push_back(finding.problem());
    return problems;
}

Error changedMeanwhile(const QString& what, const QString& theirs, const QString& mine) {
    return {what, fill(Tr::tr("Another window or program has meanwhile changed this to %1. That is kept, and "
                              "yours is not saved: %2"),
                       quoted(theirs), mine)};
}

AnyEntry merged(const PackData& data, AnyEntry current, const EntryChange& change) {
    const QString name = commonOf(current).name;
    if (!change.before)
        throw Error(name, Tr::tr("Another window or program has meanwhile added an entry with the same id."));
    for (const Field<AnyEntry>& field : fieldsOf(entryKey(current).list)) {
        const QVariant seen = field.get(*change.before);
        const QVariant wanted = field.get(change.after);
        if (seen == wanted)
            continue;
        if (const QVariant found = field.get(current); found != seen && found != wanted) {
            const ValueWriter writer(data);
            throw changedMeanwhile(name + ", " + fullLabelOf(field), writer.text(field, found),
                                   writer.text(field, wanted));
        }
        field.set(current, wanted);
    }
    return current;
}

/// Makes an edit's changes to one list, and remembers what each changed place held.
template <class Item>
class ListEditor {
public:
    ListEditor(const PackData& data, std::vector<Item>& list) : data_(data), list_(list) {}

    void apply(const EntryChange& change) {
        const Item* wanted = std::get_if<Item>(&change.after);
        if (wanted == nullptr)
            return;
        for (std::size_t index = indexById_.size(); index < list_.size(); ++index)
            indexById_.insert(EntryKey::of(list_[index]).id, index);
        const auto found = indexById_.constFind(EntryKey::of(*wanted).id);
        if (found == indexById_.cend()) {
            earlier_.try_emplace(list_.size());
            list_.push_back(*wanted);
        } else {
            replace(*found, std::get<Item>(merged(data_, list_[*found], change)));
        }
    }

    void renameRetiredNamesakes() {
        if (earlier_.empty() || std::ranges::none_of(list_, &Item::retired))
            return;
        QSet<QString> inUse;
        QSet<QString> taken;
        for (const Item& item : list_)
            (item.retired ? taken : inUse).insert(foldName(item.name));
        taken.unite(inUse);
        for (std::size_t index = 0; index < list_.size(); ++index) {
            if (!list_[index].retired || !inUse.contains(foldName(list_[index].name)))
                continue;
            Item renamed = list_[index];
            renamed.name = nameForRetired(renamed.name, taken);
            taken.insert(foldName(renamed.name));
            replace(index, std::move(renamed));
        }
    }

    void report(PackEdit& done, std::vector<std::size_t>& places) const {
        for (const auto& [index, before] : earlier_) {
            if (before && std::get<Item>(*before) == list_[index])
                continue;
            done.entries.push_back({before, list_[index]});
            places.push_back(index);
        }
    }

private:
    void replace(std::size_t index, Item item) {
        earlier_.try_emplace(index, list_[index]);
        list_[index] = std::move(item);
    }

    const PackData& data_;
    std::vector<Item>& list_;
    QHash<int, std::size_t> indexById_; ///< Filled as it is needed.
    std::map<std::size_t, std::optional<AnyEntry>> earlier_;
};

/// A pack that could be exported but never imported again would be a trap.
void checkFitsInAFile(const PackData& data) {
    // Writing it out takes a while, so that is done only if a generous estimate is too large.
    constexpr qsizetype perEntry = 2'000;
    constexpr qsizetype perCharacter = 6;
    qsizetype atMost = perEntry;
    forEachList(data, [&](const auto& list) {
        for (const Entry& entry : list)
            atMost += perEntry + perCharacter * entry.description.size();
    });
    for (const Creature& creature : data.creatures)
        atMost += creature.picture.size() + std::ssize(creature.pool) * maxNameLength * perCharacter;
    if (atMost > maxPackBytes && writePack(data).size() > maxPackBytes)
        throw Error(
            fill(Tr::tr("The pack would be larger than the limit of %1 MB. Use fewer imported pictures."),
                 maxPackBytes >> 20));
}

template <class Item>
bool hasIdsOf(const Catalog<Item>& newer, const Catalog<Item>& older) {
    return std::ranges::all_of(older, [&](const Item& item) { return newer.find(item.id) != nullptr; });
}

} // namespace

InvalidEdit::InvalidEdit(std::vector<Finding> findings)
    : Error(firstProblemsOf(findings)), findings_(std::move(findings)) {}

EditedPack applyEdit(PackData data, const PackEdit& edit) {
    PackEdit done;
    if (edit.name && edit.name->after != data.name) {
        if (edit.name->before != data.name)
            throw changedMeanwhile(Tr::tr("The pack’s name"), data.name, edit.name->after);
        data.name = edit.name->after;
        done.name = edit.name;
    }
    ListPlaces places;
    forEachList(data, [&](auto& list) {
        ListEditor editor(data, list);
        for (const EntryChange& change : edit.entries)
            editor.apply(change);
        editor.renameRetiredNamesakes();
        editor.report(done, places[EntryOf<decltype(list)>::list]);
    });
    if (std::vector<Finding> findings = validateChanged(data, places); !findings.empty())
        throw InvalidEdit(std::move(findings));
    checkFitsInAFile(data);
    return {std::make_shared<const Pack>(std::move(data)), std::move(done)};
}

PackEdit reversed(const PackEdit& edit) {
    PackEdit undoing;
    for (const auto& [before, after] : edit.entries)
        undoing.entries.push_back(before ? EntryChange{after, *before} : retiring(after));
    if (edit.name)
        undoing.name = {edit.name->after, edit.name->before};
    return undoing;
}

EntryChange retiring(const AnyEntry& entry, bool retired) {
    EntryChange change{entry, entry};
    commonOf(change.after).retired = retired;
    return change;
}

bool keepsIdsOf(const Pack& newer, const Pack& older) {
    return sameName(newer.family(), older.family()) && hasIdsOf(newer.signs, older.signs) &&
           hasIdsOf(newer.moves, older.moves) && hasIdsOf(newer.weapons, older.weapons) &&
           hasIdsOf(newer.passives, older.passives) && hasIdsOf(newer.trinkets, older.trinkets) &&
           hasIdsOf(newer.creatures, older.creatures);
}

} // namespace tensai
