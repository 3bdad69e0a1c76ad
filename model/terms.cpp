#include "model/terms.h"

#include "model/names.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {

template <>
std::span<const Term> termsOf<Element>() {
    static constexpr std::array<Term, enumSize<Element>> terms{{
        {"Fire", QT_TRANSLATE_NOOP("Tr", "Fire")},
        {"Metal", QT_TRANSLATE_NOOP("Tr", "Metal")},
        {"Ice", QT_TRANSLATE_NOOP("Tr", "Ice")},
        {"Wood", QT_TRANSLATE_NOOP("Tr", "Wood")},
        {"Air", QT_TRANSLATE_NOOP("Tr", "Air")},
        {"Water", QT_TRANSLATE_NOOP("Tr", "Water")},
        {"Earth", QT_TRANSLATE_NOOP("Tr", "Earth"), "Rock"},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Action>() {
    static constexpr std::array<Term, enumSize<Action>> terms{{
        {"Melee", QT_TRANSLATE_NOOP("Tr", "Melee")},
        {"Ranged", QT_TRANSLATE_NOOP("Tr", "Ranged")},
        {"Magical", QT_TRANSLATE_NOOP("Tr", "Magical")},
        {"Aerial", QT_TRANSLATE_NOOP("Tr", "Aerial")},
        {"Defensive", QT_TRANSLATE_NOOP("Tr", "Defensive")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Essence>() {
    static constexpr std::array<Term, enumSize<Essence>> terms{{
        {"Aether", QT_TRANSLATE_NOOP("Tr", "Aether")},
        {"Eidos", QT_TRANSLATE_NOOP("Tr", "Eidos")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Stat>() {
    static constexpr std::array<Term, enumSize<Stat>> terms{{
        {"hp", QT_TRANSLATE_NOOP("Tr", "HP")},
        {"eidos_attack", QT_TRANSLATE_NOOP("Tr", "Eidos Attack")},
        {"eidos_defense", QT_TRANSLATE_NOOP("Tr", "Eidos Defense")},
        {"aether_attack", QT_TRANSLATE_NOOP("Tr", "Aether Attack")},
        {"aether_defense", QT_TRANSLATE_NOOP("Tr", "Aether Defense")},
        {"speed", QT_TRANSLATE_NOOP("Tr", "Speed")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<ArenaStat>() {
    static constexpr std::array<Term, enumSize<ArenaStat>> terms{{
        {"strength", QT_TRANSLATE_NOOP("Tr", "Strength")},
        {"dexterity", QT_TRANSLATE_NOOP("Tr", "Dexterity")},
        {"luck", QT_TRANSLATE_NOOP("Tr", "Luck")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Status>() {
    static constexpr std::array<Term, enumSize<Status>> terms{{
        {"stunned", QT_TRANSLATE_NOOP("Tr", "Stunned")},
        {"unstable", QT_TRANSLATE_NOOP("Tr", "Unstable")},
        {"off_balance", QT_TRANSLATE_NOOP("Tr", "Off-Balance")},
        {"juggled", QT_TRANSLATE_NOOP("Tr", "Juggled")},
        {"grappled", QT_TRANSLATE_NOOP("Tr", "Grappled")},
        {"aflame", QT_TRANSLATE_NOOP("Tr", "Aflame")},
        {"poisoned", QT_TRANSLATE_NOOP("Tr", "Poisoned")},
        {"asleep", QT_TRANSLATE_NOOP("Tr", "Asleep")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<EffectKind>() {
    static constexpr std::array<Term, enumSize<EffectKind>> terms{{
        {"status", QT_TRANSLATE_NOOP("Tr", "Status")},
        {"stage", QT_TRANSLATE_NOOP("Tr", "Stage")},
        {"heal", QT_TRANSLATE_NOOP("Tr", "Heal")},
        {"drain", QT_TRANSLATE_NOOP("Tr", "Drain")},
        {"recoil", QT_TRANSLATE_NOOP("Tr", "Recoil")},
        {"cure", QT_TRANSLATE_NOOP("Tr", "Cure")},
        {"transfer", QT_TRANSLATE_NOOP("Tr", "Transfer")},
        {"decoy", QT_TRANSLATE_NOOP("Tr", "Decoy")},
        {"consume", QT_TRANSLATE_NOOP("Tr", "Consume")},
        {"sap", QT_TRANSLATE_NOOP("Tr", "Sap")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Aim>() {
    static constexpr std::array<Term, enumSize<Aim>> terms{{
        {"target", QT_TRANSLATE_NOOP("Tr", "the target")},
        {"self", QT_TRANSLATE_NOOP("Tr", "the user")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<TraitKind>() {
    static constexpr std::array<Term, enumSize<TraitKind>> terms{{
        {"stance", QT_TRANSLATE_NOOP("Tr", "Stance")},
        {"entry_stance", QT_TRANSLATE_NOOP("Tr", "Entry stance")},
        {"boost", QT_TRANSLATE_NOOP("Tr", "Boost")},
        {"resist", QT_TRANSLATE_NOOP("Tr", "Resist")},
        {"stat", QT_TRANSLATE_NOOP("Tr", "Stat")},
        {"lock", QT_TRANSLATE_NOOP("Tr", "Lock")},
        {"regen", QT_TRANSLATE_NOOP("Tr", "Regen")},
        {"strain", QT_TRANSLATE_NOOP("Tr", "Strain")},
        {"absorb", QT_TRANSLATE_NOOP("Tr", "Absorb")},
        {"immune", QT_TRANSLATE_NOOP("Tr", "Immune")},
        {"essence", QT_TRANSLATE_NOOP("Tr", "Essence")},
        {"reverse_elements", QT_TRANSLATE_NOOP("Tr", "Reverse elements")},
        {"reverse_actions", QT_TRANSLATE_NOOP("Tr", "Reverse actions")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Origin>() {
    static constexpr std::array<Term, enumSize<Origin>> terms{{
        {"design", QT_TRANSLATE_NOOP("Tr", "Named in the design")},
        {"ours", QT_TRANSLATE_NOOP("Tr", "Made up for Tensai Lab")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<ListKind>() {
    static constexpr std::array<Term, enumSize<ListKind>> terms{{
        {"signs", QT_TRANSLATE_NOOP("Tr", "Signs")},
        {"moves", QT_TRANSLATE_NOOP("Tr", "Moves")},
        {"weapons", QT_TRANSLATE_NOOP("Tr", "Weapons")},
        {"passives", QT_TRANSLATE_NOOP("Tr", "Passives")},
        {"trinkets", QT_TRANSLATE_NOOP("Tr", "Trinkets")},
        {"creatures", QT_TRANSLATE_NOOP("Tr", "Creatures")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Slot>() {
    static constexpr std::array<Term, enumSize<Slot>> terms{{
        {"move 1", QT_TRANSLATE_NOOP("Tr", "Move 1")},
        {"move 2", QT_TRANSLATE_NOOP("Tr", "Move 2")},
        {"move 3", QT_TRANSLATE_NOOP("Tr", "Move 3")},
        {"weapon", QT_TRANSLATE_NOOP("Tr", "Weapon")},
    }};
    return terms;
}

QString labelOf(const Term& term) {
    return Tr::tr(term.label);
}

QStringList keysOf(std::span<const Term> terms) {
    QStringList keys;
    for (const Term& term : terms)
        keys << QString::fromLatin1(term.key);
    return keys;
}

std::optional<std::size_t> findTerm(std::span<const Term> terms, const QString& name) {
    const auto exact =
        std::ranges::find_if(terms, [&](const Term& term) { return name == QLatin1String(term.key); });
    if (exact != terms.end())
        return exact - terms.begin();
    const QString folded = foldName(name);
    const auto matches = [&](const char* spelling) {
        return spelling != nullptr && folded.compare(QLatin1String(spelling), Qt::CaseInsensitive) == 0;
    };
    for (std::size_t index = 0; index < terms.size(); ++index) {
        if (matches(terms[index].key) || matches(terms[index].alias))
            return index;
    }
    return std::nullopt;
}

QString singularKeyOf(ListKind list) {
    return keyOf(list).chopped(1);
}

QString nounOf(ListKind list) {
    switch (list) {
    case ListKind::Signs: return Tr::tr("sign");
    case ListKind::Moves: return Tr::tr("move");
    case ListKind::Weapons: return Tr::tr("weapon");
    case ListKind::Passives: return Tr::tr("passive");
    case ListKind::Trinkets: return Tr::tr("trinket");
    case ListKind::Creatures: return Tr::tr("creature");
    }
    Q_UNREACHABLE();
}

} // namespace tensai
