#pragma once

#include "model/fields/fields.h"
#include "model/fields/location.h"

#include <variant>

// For code that treats a pack's six lists alike.
namespace tensai {

struct EntryKey {
    ListKind list{};
    int id = 0;

    template <class Item>
    static EntryKey of(const Item& entry) {
        return {Item::list, static_cast<int>(entry.id)};
    }
    auto operator<=>(const EntryKey&) const = default;
};

/// In the order of `ListKind`.
using AnyEntry = std::variant<Sign, Move, Weapon, Passive, Trinket, Creature>;

/// The order in which lists are shown to people.
inline constexpr std::array listsByInterest{ListKind::Creatures, ListKind::Moves,    ListKind::Signs,
                                            ListKind::Weapons,   ListKind::Trinkets, ListKind::Passives};

EntryKey entryKey(const AnyEntry& entry);
const Entry& commonOf(const AnyEntry& entry);
Entry& commonOf(AnyEntry& entry);

/// The fields of one list's entries. They may be used on an entry of that list only.
Fields<AnyEntry> fieldsOf(ListKind list);

/// The field of an entry that a location is in, or null.
const Field<AnyEntry>* fieldAt(const PackLocation& location);

/// With this id, and every other field at its default. It is not valid yet.
AnyEntry blankEntry(EntryKey key);

std::optional<AnyEntry> findEntry(const Pack& pack, EntryKey key);
std::vector<AnyEntry> entriesOf(const PackData& data, ListKind list);

/// Calls `visit(list)` with one of the six vectors of a `PackData`.
template <class Data, class Visitor>
void withList(Data& data, ListKind wanted, Visitor&& visit) {
    forEachList(data, [&](auto& list) {
        if (EntryOf<decltype(list)>::list == wanted)
            visit(list);
    });
}

/// The ids in the value of a `Reference` or `References` field. None for any other.
QList<int> idsIn(const FieldSpec& field, const QVariant& value);

} // namespace tensai
