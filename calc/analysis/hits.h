#pragma once

#include "calc/rules/setup.h"

// Single hits on a target that has no guard, with no regard to essence, statuses or healing in between.
namespace tensai {

struct Hit {
    Slot slot{};
    const Technique* technique = nullptr;
    int damage = 0;
    int hitsToKnockOut = 0; ///< From the HP that the target has.
};

/// None unless `side` can use the slot now, and it hurts.
std::optional<Hit> hitWith(const Setup& setup, const State& state, Side side, Slot slot);

/// The hardest, at the setup's start.
std::optional<Hit> bestHit(const Setup& setup, Side side);

} // namespace tensai
