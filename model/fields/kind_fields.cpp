#include "model/fields/binding.h"

#include <algorithm>

// The fields of effects and traits, which depend on their kind.
namespace tensai {

using namespace binding;

namespace {

template <class Part>
Field<Part> percentField(int max) {
    return tie<Part>(integer("percent", QT_TRANSLATE_NOOP("Tr", "Percent"), 1, max), &Part::percent);
}

template <class Part>
Field<Part> amountField() {
    return tie<Part>(integer("amount", QT_TRANSLATE_NOOP("Tr", "Amount"), 0, maxEssence), &Part::amount);
}

template <class Part>
Field<Part> statusField() {
    return tie<Part>(choice<Status>("status", QT_TRANSLATE_NOOP("Tr", "Status")), &Part::status);
}

/// Any stat but HP, which comes first.
template <class Part>
Field<Part> statField() {
    return tie<Part>(choice<Stat>("stat", QT_TRANSLATE_NOOP("Tr", "Stat")).atLeast(indexOf(Stat::Hp) + 1),
                     &Part::stat);
}

Table<Effect> tableOf(EffectKind kind) {
    const auto effect =
        tie<Effect>(choice<EffectKind>("effect", QT_TRANSLATE_NOOP("Tr", "Effect")), &Effect::kind);
    const auto on = tie<Effect>(choice<Aim>("on", QT_TRANSLATE_NOOP("Tr", "On")).defaulted(), &Effect::on);
    const auto by = tie<Effect>(integer("by", QT_TRANSLATE_NOOP("Tr", "Stages"), -2 * maxStage, 2 * maxStage),
                                &Effect::by);
    switch (kind) {
    case EffectKind::Status: return {effect, statusField<Effect>(), on};
    case EffectKind::Stage: return {effect, statField<Effect>(), by, on};
    case EffectKind::Heal:
    case EffectKind::Drain:
    case EffectKind::Recoil:
    case EffectKind::Decoy: return {effect, percentField<Effect>(maxShare)};
    case EffectKind::Sap: return {effect, amountField<Effect>()};
    case EffectKind::Cure:
    case EffectKind::Transfer:
    case EffectKind::Consume: return {effect};
    }
    Q_UNREACHABLE();
}

Table<Trait> tableOf(TraitKind kind) {
    const auto trait = tie<Trait>(choice<TraitKind>("trait", QT_TRANSLATE_NOOP("Tr", "Trait")), &Trait::kind);
    const Spec element = choice<Element>("element", QT_TRANSLATE_NOOP("Tr", "Element"));
    const Spec action = choice<Action>("action", QT_TRANSLATE_NOOP("Tr", "Action type"));
    switch (kind) {
    case TraitKind::Stance:
    case TraitKind::EntryStance: return {trait, tie<Trait>(action, &Trait::action)};
    case TraitKind::Boost:
    case TraitKind::Resist:
        return {trait, tie<Trait>(element.optional(), &Trait::element),
                tie<Trait>(action.optional(), &Trait::action), percentField<Trait>(maxFactor)};
    case TraitKind::Stat: return {trait, statField<Trait>(), percentField<Trait>(maxFactor)};
    case TraitKind::Regen:
    case TraitKind::Strain: return {trait, percentField<Trait>(maxShare)};
    case TraitKind::Absorb: return {trait, tie<Trait>(element, &Trait::element)};
    case TraitKind::Immune: return {trait, statusField<Trait>()};
    case TraitKind::Essence: return {trait, amountField<Trait>()};
    case TraitKind::Lock:
    case TraitKind::ReverseElements:
    case TraitKind::ReverseActions: return {trait};
    }
    Q_UNREACHABLE();
}

template <class Part, class Kind>
Fields<Part> fieldsOfKind(Kind wanted) {
    static const auto tables = [] {
        EnumMap<Kind, Table<Part>> byKind;
        for (const Kind kind : every<Kind>)
            byKind[kind] = tableOf(kind);
        return byKind;
    }();
    return tables[wanted];
}

/// A field as a column that all kinds share: it does nothing in a kind that lacks it.
template <class Part>
Field<Part> asColumn(const Field<Part>& field) {
    const auto inKindOf = [key = field.key](const Part& part) { return findField(fieldsOf(part.kind), key); };
    Field<Part> column = field;
    column.presence = Presence::Optional;
    column.fallback.clear();
    column.get = [inKindOf](const Part& part) {
        const Field<Part>* own = inKindOf(part);
        return own != nullptr ? own->get(part) : QVariant();
    };
    column.set = [inKindOf](Part& part, const QVariant& value) {
        if (const Field<Part>* own = inKindOf(part))
            own->set(part, value.isNull() ? own->fallback : value);
    };
    return column;
}

template <class Part>
Table<Part> columnsOf() {
    using Kind = decltype(Part::kind);
    Table<Part> columns{fieldsOf(Kind{}).front()};
    for (const Kind kind : every<Kind>) {
        for (const Field<Part>& field : fieldsOf(kind)) {
            const auto column = std::ranges::find(columns, field.path(), &FieldSpec::path);
            if (column == columns.end()) {
                columns.push_back(asColumn(field));
            } else {
                column->min = std::min(column->min, field.min);
                column->max = std::max(column->max, field.max);
            }
        }
    }
    return columns;
}

} // namespace

Fields<Effect> fieldsOf(EffectKind kind) {
    return fieldsOfKind<Effect>(kind);
}

Fields<Trait> fieldsOf(TraitKind kind) {
    return fieldsOfKind<Trait>(kind);
}

template <>
Fields<Effect> fieldsOf<Effect>() {
    static const auto fields = columnsOf<Effect>();
    return fields;
}

template <>
Fields<Trait> fieldsOf<Trait>() {
    static const auto fields = columnsOf<Trait>();
    return fields;
}

} // namespace tensai
