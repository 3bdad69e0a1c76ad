#include "model/any_entry.h"

namespace tensai {
namespace {

template <class Item>
std::optional<AnyEntry> entryIn(const Catalog<Item>& catalog, int id) {
    const Item* found = catalog.find(static_cast<Catalog<Item>::Id>(id));
    return found != nullptr ? std::optional<AnyEntry>(*found) : std::nullopt;
}

template <class Item>
Field<AnyEntry> forAnyEntry(const Field<Item>& field) {
    return {static_cast<const FieldSpec&>(field),
            [&field](const AnyEntry& entry) { return field.get(std::get<Item>(entry)); },
            [&field](AnyEntry& entry, const QVariant& value) { field.set(std::get<Item>(entry), value); }};
}

} // namespace

EntryKey entryKey(const AnyEntry& entry) {
    return std::visit([](const auto& item) { return EntryKey::of(item); }, entry);
}

const Entry& commonOf(const AnyEntry& entry) {
    return *std::visit([](const Entry& common) { return &common; }, entry);
}

Entry& commonOf(AnyEntry& entry) {
    return std::visit([](Entry& common) -> Entry& { return common; }, entry);
}

Fields<AnyEntry> fieldsOf(ListKind list) {
    static const auto tables = [] {
        EnumMap<ListKind, std::vector<Field<AnyEntry>>> byList;
        const PackData empty;
        forEachList(empty, [&]<class Item>(const std::vector<Item>&) {
            for (const Field<Item>& field : fieldsOf<Item>())
                byList[Item::list].push_back(forAnyEntry(field));
        });
        return byList;
    }();
    return tables[list];
}

const Field<AnyEntry>* fieldAt(const PackLocation& location) {
    if (!location.list)
        return nullptr;
    // A location may name a whole group, or go on to one of a field's parts.
    const QString path = location.field.section('[', 0, 0);
    const Fields<AnyEntry> fields = fieldsOf(*location.list);
    const auto found = std::ranges::find_if(fields, [&](const FieldSpec& field) {
        return field.path() == path || (field.group != nullptr && path == field.group);
    });
    return found == fields.end() ? nullptr : &*found;
}

AnyEntry blankEntry(EntryKey key) {
    AnyEntry blank;
    const PackData empty;
    withList(empty, key.list, [&]<class Item>(const std::vector<Item>&) {
        blank.emplace<Item>().id = static_cast<decltype(Item::id)>(key.id);
    });
    return blank;
}

std::optional<AnyEntry> findEntry(const Pack& pack, EntryKey key) {
    switch (key.list) {
    case ListKind::Signs: return entryIn(pack.signs, key.id);
    case ListKind::Moves: return entryIn(pack.moves, key.id);
    case ListKind::Weapons: return entryIn(pack.weapons, key.id);
    case ListKind::Passives: return entryIn(pack.passives, key.id);
    case ListKind::Trinkets: return entryIn(pack.trinkets, key.id);
    case ListKind::Creatures: return entryIn(pack.creatures, key.id);
    }
    Q_UNREACHABLE();
}

std::vector<AnyEntry> entriesOf(const PackData& data, ListKind list) {
    std::vector<AnyEntry> entries;
    withList(data, list, [&](const auto& items) { entries.assign(items.begin(), items.end()); });
    return entries;
}

QList<int> idsIn(const FieldSpec& field, const QVariant& value) {
    if (field.type == FieldType::Reference && value.isValid())
        return {value.toInt()};
    return field.type == FieldType::References ? value.value<QList<int>>() : QList<int>();
}

} // namespace tensai
