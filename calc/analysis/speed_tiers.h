#pragma once

#include "model/pack.h"

#include <span>

namespace tensai {

/// One speed that a creature can have.
struct SpeedTier {
    int speed = 0;
    CreatureId creature{};
    std::size_t signs = 0;    ///< Which of `SpeedTiers::signGroups`.
    std::size_t trinkets = 0; ///< Likewise.
};

/// Signs, or trinkets, that do the same to speed share a tier.
struct SpeedTiers {
    std::vector<std::vector<const Sign*>> signGroups;
    /// The first does nothing to speed, and may be empty.
    std::vector<std::vector<const Trinket*>> trinketGroups;
    std::vector<SpeedTier> tiers; ///< Fastest first.
};

inline constexpr std::size_t maxSpeedTiers = 100'000;

/// Of everything that is not retired. Throws an `Error` if there would be more than `maxSpeedTiers`.
SpeedTiers speedTiersOf(const Pack& pack);

int speedOf(const Pack& pack, const Member& member);

} // namespace tensai
