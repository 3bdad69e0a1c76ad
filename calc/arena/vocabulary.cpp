#include "calc/arena/vocabulary.h"

namespace tensai {

template <>
std::span<const Term> termsOf<arena::UnitId>() {
    static constexpr std::array<Term, enumSize<arena::UnitId>> terms{{{"1", "1"},
                                                                      {"2", "2"},
                                                                      {"3", "3"},
                                                                      {"4", "4"},
                                                                      {"5", "5"},
                                                                      {"6", "6"},
                                                                      {"A", "A"},
                                                                      {"B", "B"},
                                                                      {"C", "C"},
                                                                      {"D", "D"},
                                                                      {"E", "E"},
                                                                      {"F", "F"}}};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::System>() {
    static constexpr std::array<Term, enumSize<arena::System>> terms{{
        {"queue", QT_TRANSLATE_NOOP("Tr", "Speed queue")},
        {"ticks", QT_TRANSLATE_NOOP("Tr", "Charge ticks")},
        {"threat", QT_TRANSLATE_NOOP("Tr", "Cooldowns and threat")},
        {"states", QT_TRANSLATE_NOOP("Tr", "Continuous states")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Mark>() {
    static constexpr std::array<Term, enumSize<arena::Mark>> terms{{
        {"poison", QT_TRANSLATE_NOOP("Tr", "poisoned")},
        {"slow", QT_TRANSLATE_NOOP("Tr", "slowed")},
        {"weaken", QT_TRANSLATE_NOOP("Tr", "weakened")},
        {"speed_up", QT_TRANSLATE_NOOP("Tr", "sped up")},
        {"attack_up", QT_TRANSLATE_NOOP("Tr", "powered up")},
        {"drain", QT_TRANSLATE_NOOP("Tr", "drained")},
        {"stun", QT_TRANSLATE_NOOP("Tr", "stunned")},
        {"taunt", QT_TRANSLATE_NOOP("Tr", "taunted")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Stance>() {
    static constexpr std::array<Term, enumSize<arena::Stance>> terms{{
        {"block", QT_TRANSLATE_NOOP("Tr", "Auto Block"), "auto block"},
        {"attack", QT_TRANSLATE_NOOP("Tr", "Auto Attack"), "auto attack"},
        {"counter", QT_TRANSLATE_NOOP("Tr", "Auto Counter"), "auto counter"},
        {"opportune", QT_TRANSLATE_NOOP("Tr", "Opportune Attack"), "opportune attack"},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Compass>() {
    static constexpr std::array<Term, enumSize<arena::Compass>> terms{{
        {"n", QT_TRANSLATE_NOOP("Tr", "North"), "north"},
        {"ne", QT_TRANSLATE_NOOP("Tr", "North-east"), "northeast"},
        {"e", QT_TRANSLATE_NOOP("Tr", "East"), "east"},
        {"se", QT_TRANSLATE_NOOP("Tr", "South-east"), "southeast"},
        {"s", QT_TRANSLATE_NOOP("Tr", "South"), "south"},
        {"sw", QT_TRANSLATE_NOOP("Tr", "South-west"), "southwest"},
        {"w", QT_TRANSLATE_NOOP("Tr", "West"), "west"},
        {"nw", QT_TRANSLATE_NOOP("Tr", "North-west"), "northwest"},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Spacing>() {
    static constexpr std::array<Term, enumSize<arena::Spacing>> terms{{
        {"closer", QT_TRANSLATE_NOOP("Tr", "Move closer first")},
        {"farther", QT_TRANSLATE_NOOP("Tr", "Move farther first"), "further"},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Phase>() {
    static constexpr std::array<Term, enumSize<arena::Phase>> terms{{
        {"ready", QT_TRANSLATE_NOOP("Tr", "Ready")},
        {"wind_up", QT_TRANSLATE_NOOP("Tr", "Wind-up")},
        {"effect", QT_TRANSLATE_NOOP("Tr", "Effect")},
        {"wind_down", QT_TRANSLATE_NOOP("Tr", "Wind-down")},
        {"staggered", QT_TRANSLATE_NOOP("Tr", "Staggered")},
        {"cooldown", QT_TRANSLATE_NOOP("Tr", "Cooldown")},
    }};
    return terms;
}

} // namespace tensai
