#pragma once

#include "calc/arena/cast.h"

// What a move amounts to on the field. Lengths are in centimetres, and times in hundredths of a second.
namespace tensai::arena {

inline constexpr int elbowRoom = 195; ///< Units nearer than this ease apart.
inline constexpr int meleeReach = 220;
inline constexpr int meleeRange = 260; ///< Within it, units are at close quarters.
inline constexpr int rangedReach = 7 * metre;
inline constexpr int areaRadius = 230;
inline constexpr int threatRange = 10 * metre;
inline constexpr int pathHalfWidth = 120; ///< How far beside a path a unit still intercepts.

inline constexpr int effectTime = 20;
inline constexpr int staggerTime = 100;

/// What a countdown falls by in each step.
constexpr int paceAt(int speed, int typicalSpeed) {
    return std::clamp(10 * speed / typicalSpeed, 10, 12);
}

/// How far a unit walks in each step.
constexpr int strideAt(int speed, int typicalSpeed) {
    return std::clamp(24 * speed / typicalSpeed, 16, 36);
}

inline bool isArea(const Skill& skill) {
    return skill.action == Action::Magical;
}

inline int reachOf(const Skill& skill) {
    return skill.isMelee() ? meleeReach : rangedReach;
}

/// The cast time, or the wind-up.
inline int windUpOf(const Skill& skill) {
    return std::clamp(30 + skill.power / 2 - 20 * skill.priority, 20, 200);
}

/// Only heavy attacks have one.
inline int windDownOf(const Skill& skill) {
    return skill.power >= 70 ? 50 : 0;
}

inline int cooldownOf(const Skill& skill) {
    return std::clamp(150 + 4 * (skill.costs[Essence::Aether] + skill.costs[Essence::Eidos]), 200, 400);
}

inline int threatPercentOf(const Skill& skill) {
    if (skill.action == Action::Defensive)
        return 300;
    return skill.action == Action::Aerial ? 50 : 100;
}

/// The share of an action's damage that becomes threat in an opponent so far from its user.
constexpr int threatPercentAt(int distance) {
    return distance > threatRange ? 0 : 100 - 75 * distance / threatRange;
}

/// The share of an attack that gets through a block.
inline int percentThroughBlock(const Skill& attack, const Fighter& blocker) {
    constexpr EnumMap<Action, int> percents{{30, 40, 60, 50, 30}};
    const bool hasShield = blocker.skills[Slot::Weapon].action == Action::Defensive;
    return percents[*attack.action] / (hasShield ? 2 : 1);
}

} // namespace tensai::arena
