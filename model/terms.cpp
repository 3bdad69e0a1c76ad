#include "model/terms.h"

#include "model/names.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {

template <>
std::span<const Term> termsOf<Element>() {
    static constexpr std::array<Term, enumSize<Element>> terms{{
        {"Fire", QT_TRANSLATE_NOOP("tensai", "Fire")},
        {"Metal", QT_TRANSLATE_NOOP("tensai", "Metal")},
        {"Ice", QT_TRANSLATE_NOOP("tensai", "Ice")},
        {"Wood", QT_TRANSLATE_NOOP("tensai", "Wood")},
        {"Air", QT_TRANSLATE_NOOP("tensai", "Air")},
        {"Water", QT_TRANSLATE_NOOP("tensai", "Water")},
        {"Earth", QT_TRANSLATE_NOOP("tensai", "Earth"), "Rock"},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Action>() {
    static constexpr std::array<Term, enumSize<Action>> terms{{
        {"Melee", QT_TRANSLATE_NOOP("tensai", "Melee")},
        {"Ranged", QT_TRANSLATE_NOOP("tensai", "Ranged")},
        {"Magical", QT_TRANSLATE_NOOP("tensai", "Magical")},
        {"Aerial", QT_TRANSLATE_NOOP("tensai", "Aerial")},
        {"Defensive", QT_TRANSLATE_NOOP("tensai", "Defensive")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Essence>() {
    static constexpr std::array<Term, enumSize<Essence>> terms{{
        {"Aether", QT_TRANSLATE_NOOP("tensai", "Aether")},
        {"Eidos", QT_TRANSLATE_NOOP("tensai", "Eidos")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Stat>() {
    static constexpr std::array<Term, enumSize<Stat>> terms{{
        {"hp", QT_TRANSLATE_NOOP("tensai", "HP")},
        {"eidos_attack", QT_TRANSLATE_NOOP("tensai", "Eidos Attack")},
        {"eidos_defense", QT_TRANSLATE_NOOP("tensai", "Eidos Defense")},
        {"aether_attack", QT_TRANSLATE_NOOP("tensai", "Aether Attack")},
        {"aether_defense", QT_TRANSLATE_NOOP("tensai", "Aether Defense")},
        {"speed", QT_TRANSLATE_NOOP("tensai", "Speed")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<ArenaStat>() {
    static constexpr std::array<Term, enumSize<ArenaStat>> terms{{
        {"strength", QT_TRANSLATE_NOOP("tensai", "Strength")},
        {"dexterity", QT_TRANSLATE_NOOP("tensai", "Dexterity")},
        {"luck", QT_TRANSLATE_NOOP("tensai", "Luck")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Status>() {
    static constexpr std::array<Term, enumSize<Status>> terms{{
        {"stunned", QT_TRANSLATE_NOOP("tensai", "Stunned")},
        {"unstable", QT_TRANSLATE_NOOP("tensai", "Unstable")},
        {"off_balance", QT_TRANSLATE_NOOP("tensai", "Off-Balance")},
        {"juggled", QT_TRANSLATE_NOOP("tensai", "Juggled")},
        {"grappled", QT_TRANSLATE_NOOP("tensai", "Grappled")},
        {"aflame", QT_TRANSLATE_NOOP("tensai", "Aflame")},
        {"poisoned", QT_TRANSLATE_NOOP("tensai", "Poisoned")},
        {"asleep", QT_TRANSLATE_NOOP("tensai", "Asleep")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<EffectKind>() {
    static constexpr std::array<Term, enumSize<EffectKind>> terms{{
        {"status", QT_TRANSLATE_NOOP("tensai", "Status")},
        {"stage", QT_TRANSLATE_NOOP("tensai", "Stage")},
        {"heal", QT_TRANSLATE_NOOP("tensai", "Heal")},
        {"drain", QT_TRANSLATE_NOOP("tensai", "Drain")},
        {"recoil", QT_TRANSLATE_NOOP("tensai", "Recoil")},
        {"cure", QT_TRANSLATE_NOOP("tensai", "Cure")},
        {"transfer", QT_TRANSLATE_NOOP("tensai", "Transfer")},
        {"decoy", QT_TRANSLATE_NOOP("tensai", "Decoy")},
        {"consume", QT_TRANSLATE_NOOP("tensai", "Consume")},
        {"sap", QT_TRANSLATE_NOOP("tensai", "Sap")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Aim>() {
    static constexpr std::array<Term, enumSize<Aim>> terms{{
        {"target", QT_TRANSLATE_NOOP("tensai", "the target")},
        {"self", QT_TRANSLATE_NOOP("tensai", "the user")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<TraitKind>() {
    static constexpr std::array<Term, enumSize<TraitKind>> terms{{
        {"stance", QT_TRANSLATE_NOOP("tensai", "Stance")},
        {"entry_stance", QT_TRANSLATE_NOOP("tensai", "Entry stance")},
        {"boost", QT_TRANSLATE_NOOP("tensai", "Boost")},
        {"resist", QT_TRANSLATE_NOOP("tensai", "Resist")},
        {"stat", QT_TRANSLATE_NOOP("tensai", "Stat")},
        {"lock", QT_TRANSLATE_NOOP("tensai", "Lock")},
        {"regen", QT_TRANSLATE_NOOP("tensai", "Regen")},
        {"strain", QT_TRANSLATE_NOOP("tensai", "Strain")},
        {"absorb", QT_TRANSLATE_NOOP("tensai", "Absorb")},
        {"immune", QT_TRANSLATE_NOOP("tensai", "Immune")},
        {"essence", QT_TRANSLATE_NOOP("tensai", "Essence")},
        {"reverse_elements", QT_TRANSLATE_NOOP("tensai", "Reverse elements")},
        {"reverse_actions", QT_TRANSLATE_NOOP("tensai", "Reverse actions")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Origin>() {
    static constexpr std::array<Term, enumSize<Origin>> terms{{
        {"design", QT_TRANSLATE_NOOP("tensai", "Named in the design")},
        {"ours", QT_TRANSLATE_NOOP("tensai", "Made up for Tensai Lab")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<ListKind>() {
    static constexpr std::array<Term, enumSize<ListKind>> terms{{
        {"signs", QT_TRANSLATE_NOOP("tensai", "Signs")},
        {"moves", QT_TRANSLATE_NOOP("tensai", "Moves")},
        {"weapons", QT_TRANSLATE_NOOP("tensai", "Weapons")},
        {"passives", QT_TRANSLATE_NOOP("tensai", "Passives")},
        {"trinkets", QT_TRANSLATE_NOOP("tensai", "Trinkets")},
        {"creatures", QT_TRANSLATE_NOOP("tensai", "Creatures")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<Slot>() {
    static constexpr std::array<Term, enumSize<Slot>> terms{{
        {"move 1", QT_TRANSLATE_NOOP("tensai", "Move 1")},
        {"move 2", QT_TRANSLATE_NOOP("tensai", "Move 2")},
        {"move 3", QT_TRANSLATE_NOOP("tensai", "Move 3")},
        {"weapon", QT_TRANSLATE_NOOP("tensai", "Weapon")},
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
