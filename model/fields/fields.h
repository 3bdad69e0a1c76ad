#pragma once

#include "model/fields/field.h"
#include "model/pack.h"

// The one description of each field of a pack. JSON, SQL, validation and the revision are driven by it.
namespace tensai {

inline constexpr int maxEntryId = 65'535;
inline constexpr int maxEntriesPerList = 10'000;
inline constexpr int maxNameLength = 60;

/// In the order in which they are written, a group's fields side by side. `Owner` is one of:
/// - `PackData`: only its name and family;
/// - `Rules`;
/// - the six entry types, starting with "id" and "name";
/// - `Effect` or `Trait`: the kind, then each field that any kind has. Such a field has no value in a kind
///   that lacks it, which suits the columns of a table.
template <class Owner>
Fields<Owner> fieldsOf();

template <>
Fields<PackData> fieldsOf<PackData>();
template <>
Fields<Rules> fieldsOf<Rules>();
template <>
Fields<Sign> fieldsOf<Sign>();
template <>
Fields<Move> fieldsOf<Move>();
template <>
Fields<Weapon> fieldsOf<Weapon>();
template <>
Fields<Passive> fieldsOf<Passive>();
template <>
Fields<Trinket> fieldsOf<Trinket>();
template <>
Fields<Creature> fieldsOf<Creature>();
template <>
Fields<Effect> fieldsOf<Effect>();
template <>
Fields<Trait> fieldsOf<Trait>();

/// The kind itself, then the fields of that kind with their exact ranges.
Fields<Effect> fieldsOf(EffectKind kind);
Fields<Trait> fieldsOf(TraitKind kind);

/// The type of the entries in a list that `forEachList` hands over.
template <class List>
using EntryOf = typename std::remove_cvref_t<List>::value_type;

/// Calls `visit(list)` with each of the six vectors of a `PackData`, in the order of `ListKind`.
template <class Data, class Visitor>
    requires std::same_as<std::remove_const_t<Data>, PackData>
void forEachList(Data& data, Visitor&& visit) {
    visit(data.signs);
    visit(data.moves);
    visit(data.weapons);
    visit(data.passives);
    visit(data.trinkets);
    visit(data.creatures);
}

/// What each id of a `Reference` field stands for.
using NamesById = EnumMap<ListKind, QHash<int, QString>>;
NamesById namesById(const PackData& data);

} // namespace tensai
