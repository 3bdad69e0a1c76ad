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
        {"queue", QT_TRANSLATE_NOOP("tensai", "Speed queue")},
        {"ticks", QT_TRANSLATE_NOOP("tensai", "Charge ticks")},
        {"threat", QT_TRANSLATE_NOOP("tensai", "Cooldowns and threat")},
        {"states", QT_TRANSLATE_NOOP("tensai", "Continuous states")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Mark>() {
    static constexpr std::array<Term, enumSize<arena::Mark>> terms{{
        {"poison", QT_TRANSLATE_NOOP("tensai", "poisoned")},
        {"slow", QT_TRANSLATE_NOOP("tensai", "slowed")},
        {"weaken", QT_TRANSLATE_NOOP("tensai", "weakened")},
        {"speed_up", QT_TRANSLATE_NOOP("tensai", "sped up")},
        {"attack_up", QT_TRANSLATE_NOOP("tensai", "powered up")},
        {"drain", QT_TRANSLATE_NOOP("tensai", "drained")},
        {"stun", QT_TRANSLATE_NOOP("tensai", "stunned")},
        {"taunt", QT_TRANSLATE_NOOP("tensai", "taunted")},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Stance>() {
    static constexpr std::array<Term, enumSize<arena::Stance>> terms{{
        {"block", QT_TRANSLATE_NOOP("tensai", "Auto Block"), "auto block"},
        {"attack", QT_TRANSLATE_NOOP("tensai", "Auto Attack"), "auto attack"},
        {"counter", QT_TRANSLATE_NOOP("tensai", "Auto Counter"), "auto counter"},
        {"opportune", QT_TRANSLATE_NOOP("tensai", "Opportune Attack"), "opportune attack"},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Compass>() {
    static constexpr std::array<Term, enumSize<arena::Compass>> terms{{
        {"n", QT_TRANSLATE_NOOP("tensai", "North"), "north"},
        {"ne", QT_TRANSLATE_NOOP("tensai", "North-east"), "northeast"},
        {"e", QT_TRANSLATE_NOOP("tensai", "East"), "east"},
        {"se", QT_TRANSLATE_NOOP("tensai", "South-east"), "southeast"},
        {"s", QT_TRANSLATE_NOOP("tensai", "South"), "south"},
        {"sw", QT_TRANSLATE_NOOP("tensai", "South-west"), "southwest"},
        {"w", QT_TRANSLATE_NOOP("tensai", "West"), "west"},
        {"nw", QT_TRANSLATE_NOOP("tensai", "North-west"), "northwest"},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Spacing>() {
    static constexpr std::array<Term, enumSize<arena::Spacing>> terms{{
        {"closer", QT_TRANSLATE_NOOP("tensai", "Move closer first")},
        {"farther", QT_TRANSLATE_NOOP("tensai", "Move farther first"), "further"},
    }};
    return terms;
}

template <>
std::span<const Term> termsOf<arena::Phase>() {
    static constexpr std::array<Term, enumSize<arena::Phase>> terms{{
        {"ready", QT_TRANSLATE_NOOP("tensai", "Ready")},
        {"wind_up", QT_TRANSLATE_NOOP("tensai", "Wind-up")},
        {"effect", QT_TRANSLATE_NOOP("tensai", "Effect")},
        {"wind_down", QT_TRANSLATE_NOOP("tensai", "Wind-down")},
        {"staggered", QT_TRANSLATE_NOOP("tensai", "Staggered")},
        {"cooldown", QT_TRANSLATE_NOOP("tensai", "Cooldown")},
    }};
    return terms;
}

} // namespace tensai
