#include "model/fields/binding.h"

namespace tensai {

using namespace binding;

namespace {

constexpr int maxBaseStat = 9'999;

/// An entry's own fields, between those that every entry has.
template <class Item>
Table<Item> entryTable(const Table<Item>& own) {
    Table<Item> fields{
        tie<Item>(integer("id", QT_TRANSLATE_NOOP("Tr", "Id"), 1, maxEntryId), &Item::id),
        tie<Item>(name("name", QT_TRANSLATE_NOOP("Tr", "Name")), &Item::name),
        tie<Item>(typed(FieldType::Text, "description", QT_TRANSLATE_NOOP("Tr", "Description"))
                      .defaulted()
                      .outsidePlay(),
                  &Item::description),
        tie<Item>(choice<Origin>("origin", QT_TRANSLATE_NOOP("Tr", "Origin")).optional().outsidePlay(),
                  &Item::origin),
        tie<Item>(flag("retired", QT_TRANSLATE_NOOP("Tr", "Retired")), &Item::retired),
    };
    fields.insert(fields.begin() + 2, own.begin(), own.end());
    return fields;
}

template <class Enum>
Spec statSpec(Enum stat, int min, int max) {
    const Term& term = termsOf<Enum>()[indexOf(stat)];
    return integer(term.key, term.label, min, max).inGroup("stats");
}

Spec elementSpec() {
    return choice<Element>("element", QT_TRANSLATE_NOOP("Tr", "Element"));
}

Spec essenceSpec() {
    return choice<Essence>("essence", QT_TRANSLATE_NOOP("Tr", "Essence"));
}

Table<Sign> signTable() {
    Table<Sign> fields{
        tie<Sign>(elementSpec(), &Sign::element),
        tie<Sign>(essenceSpec(), &Sign::essence),
        tie<Sign>(reference("creature", QT_TRANSLATE_NOOP("Tr", "Creature"), ListKind::Creatures)
                      .optional()
                      .outsidePlay(),
                  &Sign::creature),
    };
    for (const Stat stat : every<Stat>)
        fields.push_back(tie<Sign>(statSpec(stat, -90, 100).defaulted(),
                                   [stat](auto& sign) -> auto& { return sign.changes[stat]; }));
    return fields;
}

/// A supplementary move has no power, which `Technique` holds as 0.
template <class Item>
Field<Item> powerField() {
    Field<Item> field =
        tie<Item>(integer("power", QT_TRANSLATE_NOOP("Tr", "Power"), 1, 999).optional(), &Item::power);
    field.get = [](const Item& item) { return item.power == 0 ? QVariant() : item.power; };
    return field;
}

template <class Item>
Table<Item> techniqueTable() {
    return {
        tie<Item>(flag("zodiac", QT_TRANSLATE_NOOP("Tr", "Zodiac")), &Item::zodiac),
        tie<Item>(elementSpec().optional(), &Item::element),
        tie<Item>(essenceSpec().optional(), &Item::essence),
        tie<Item>(choice<Action>("action", QT_TRANSLATE_NOOP("Tr", "Action type")).optional(), &Item::action),
        powerField<Item>(),
        tie<Item>(integer("cost", QT_TRANSLATE_NOOP("Tr", "Cost"), 0, maxEssence), &Item::cost),
        tie<Item>(integer("other_cost", QT_TRANSLATE_NOOP("Tr", "Cost from the other bar"), 0, maxEssence)
                      .defaulted(),
                  &Item::otherCost),
        tie<Item>(integer("priority", QT_TRANSLATE_NOOP("Tr", "Priority"), -7, 7).defaulted(),
                  &Item::priority),
        tie<Item>(
            typed(FieldType::Effects, "effects", QT_TRANSLATE_NOOP("Tr", "Effects"), 0, maxEffectsPerMove)
                .defaulted(),
            &Item::effects),
    };
}

template <class Item>
Table<Item> traitSetTable() {
    return {
        tie<Item>(typed(FieldType::Traits, "traits", QT_TRANSLATE_NOOP("Tr", "Traits"), 0, maxTraitsPerEntry)
                      .defaulted(),
                  &Item::traits)};
}

template <class Value>
Field<Creature> buildField(const Spec& spec, Value Build::* member) {
    return tie<Creature>(spec.inGroup("build").outsidePlay(),
                         [member](auto& creature) -> auto& { return creature.build.*member; });
}

Table<Creature> creatureTable() {
    Table<Creature> fields{
        tie<Creature>(elementSpec().optional(), &Creature::element),
        tie<Creature>(reference("passive", QT_TRANSLATE_NOOP("Tr", "Passive"), ListKind::Passives).optional(),
                      &Creature::passive),
    };
    for (const Stat stat : every<Stat>)
        fields.push_back(tie<Creature>(statSpec(stat, 1, maxBaseStat),
                                       [stat](auto& creature) -> auto& { return creature.stats[stat]; }));
    for (const ArenaStat stat : every<ArenaStat>)
        fields.push_back(
            tie<Creature>(statSpec(stat, 1, maxBaseStat).optional(),
                          [stat](auto& creature) -> auto& { return creature.arenaStats[stat]; }));
    const Table<Creature> rest{
        tie<Creature>(reference("signature", QT_TRANSLATE_NOOP("Tr", "Signature move"), ListKind::Moves),
                      &Creature::signature),
        tie<Creature>(
            references("moves", QT_TRANSLATE_NOOP("Tr", "Pool of moves"), ListKind::Moves, maxEntriesPerList)
                .atLeast(1),
            &Creature::pool),
        buildField(reference("sign", QT_TRANSLATE_NOOP("Tr", "Sign"), ListKind::Signs).optional(),
                   &Build::sign),
        buildField(reference("inner_sign", QT_TRANSLATE_NOOP("Tr", "Inner sign"), ListKind::Signs).optional(),
                   &Build::innerSign),
        buildField(references("moves", QT_TRANSLATE_NOOP("Tr", "Moves"), ListKind::Moves, movesPerMember)
                       .defaulted(),
                   &Build::moves),
        buildField(reference("weapon", QT_TRANSLATE_NOOP("Tr", "Weapon"), ListKind::Weapons).optional(),
                   &Build::weapon),
        buildField(reference("trinket", QT_TRANSLATE_NOOP("Tr", "Trinket"), ListKind::Trinkets).optional(),
                   &Build::trinket),
        tie<Creature>(typed(FieldType::Picture, "picture", QT_TRANSLATE_NOOP("Tr", "Picture"))
                          .defaulted()
                          .outsidePlay(),
                      &Creature::picture),
    };
    fields.insert(fields.end(), rest.begin(), rest.end());
    return fields;
}

} // namespace

template <>
Fields<Sign> fieldsOf<Sign>() {
    static const auto fields = entryTable(signTable());
    return fields;
}

template <>
Fields<Move> fieldsOf<Move>() {
    static const auto fields = entryTable(techniqueTable<Move>());
    return fields;
}

template <>
Fields<Weapon> fieldsOf<Weapon>() {
    static const auto fields = entryTable(techniqueTable<Weapon>());
    return fields;
}

template <>
Fields<Passive> fieldsOf<Passive>() {
    static const auto fields = entryTable(traitSetTable<Passive>());
    return fields;
}

template <>
Fields<Trinket> fieldsOf<Trinket>() {
    static const auto fields = entryTable(traitSetTable<Trinket>());
    return fields;
}

template <>
Fields<Creature> fieldsOf<Creature>() {
    static const auto fields = entryTable(creatureTable());
    return fields;
}

} // namespace tensai
