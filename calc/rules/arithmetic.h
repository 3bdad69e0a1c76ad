#pragma once

#include "model/members.h"

#include <algorithm>

namespace tensai {

inline constexpr int maxDamage = 999'999;

/// Rounded down. Neither figure is ever negative, and unsigned division is the quicker.
constexpr int scaled(int amount, int percent) {
    return static_cast<int>(static_cast<unsigned>(amount * percent) / 100U);
}

constexpr int shareOf(int amount, int percent) {
    return std::max(1, scaled(amount, percent));
}

constexpr int heldAsStat(int value) {
    return std::clamp(value, 1, maxStat);
}

constexpr int staged(int stat, int stage) {
    if (stage == 0)
        return stat;
    return heldAsStat(stage > 0 ? stat * (maxStage + stage) / maxStage
                                : stat * maxStage / (maxStage - stage));
}

} // namespace tensai
