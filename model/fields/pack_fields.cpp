#include "model/fields/binding.h"

namespace tensai {

using namespace binding;

template <>
Fields<PackData> fieldsOf<PackData>() {
    static const Table<PackData> fields{
        tie<PackData>(name("name", QT_TRANSLATE_NOOP("Tr", "Name")), &PackData::name),
        tie<PackData>(name("family", QT_TRANSLATE_NOOP("Tr", "Family")).defaulted(), &PackData::family),
    };
    return fields;
}

template <>
Fields<Rules> fieldsOf<Rules>() {
    constexpr int maxTurns = maxStatusNumber(Status::Aflame);
    const auto setting = [](const char* key, int Rules::* member, int min, int max, const char* label) {
        return tie<Rules>(integer(key, label, min, max).defaulted(), member);
    };
    static const Table<Rules> fields{
        setting("element_strong", &Rules::elementStrong, 1, maxFactor,
                QT_TRANSLATE_NOOP("Tr", "Damage of a strong element (%)")),
        setting("element_weak", &Rules::elementWeak, 1, maxFactor,
                QT_TRANSLATE_NOOP("Tr", "Damage of a weak element (%)")),
        setting("action_super", &Rules::actionSuper, 1, maxFactor,
                QT_TRANSLATE_NOOP("Tr", "Damage of a super action type (%)")),
        setting("action_strong", &Rules::actionStrong, 1, maxFactor,
                QT_TRANSLATE_NOOP("Tr", "Damage of a strong action type (%)")),
        setting("action_halved", &Rules::actionHalved, 1, maxFactor,
                QT_TRANSLATE_NOOP("Tr", "Damage of a halved action type (%)")),
        setting("essence_cap", &Rules::essenceCap, 1, maxEssence,
                QT_TRANSLATE_NOOP("Tr", "Size of each essence bar")),
        setting("essence_gain", &Rules::essenceGain, 0, maxEssence,
                QT_TRANSLATE_NOOP("Tr", "Essence gained each turn")),
        setting("essence_rest", &Rules::essenceRest, 0, maxEssence,
                QT_TRANSLATE_NOOP("Tr", "Extra essence for resting")),
        tie<Rules>(typed(FieldType::Chance, "off_balance_chance",
                         QT_TRANSLATE_NOOP("Tr", "Chance to knock Off-Balance"), 0, 1'000)
                       .defaulted(),
                   &Rules::offBalanceChance),
        setting("off_balance_percent", &Rules::offBalancePercent, 1, maxFactor,
                QT_TRANSLATE_NOOP("Tr", "Damage taken while Off-Balance (%)")),
        setting("juggled_percent", &Rules::juggledPercent, 1, maxFactor,
                QT_TRANSLATE_NOOP("Tr", "Aerial damage taken while juggled (%)")),
        setting("aflame_percent", &Rules::aflamePercent, 1, maxShare,
                QT_TRANSLATE_NOOP("Tr", "HP lost each turn while aflame (%)")),
        setting("grapple_turns", &Rules::grappleTurns, 1, maxTurns,
                QT_TRANSLATE_NOOP("Tr", "Turns grappled")),
        setting("aflame_turns", &Rules::aflameTurns, 1, maxTurns, QT_TRANSLATE_NOOP("Tr", "Turns aflame")),
        setting("sleep_turns", &Rules::sleepTurns, 1, maxTurns, QT_TRANSLATE_NOOP("Tr", "Turns asleep")),
        setting("turn_limit", &Rules::turnLimit, 1, 1'000, QT_TRANSLATE_NOOP("Tr", "Most turns in a battle")),
        tie<Rules>(flag("repeat_items", QT_TRANSLATE_NOOP("Tr", "Weapons and trinkets may repeat in a team")),
                   &Rules::repeatItems),
        tie<Rules>(flag("inner_signs", QT_TRANSLATE_NOOP("Tr", "Inner signs are allowed")),
                   &Rules::innerSigns),
    };
    return fields;
}

} // namespace tensai
