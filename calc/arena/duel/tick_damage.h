#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

namespace tensai::arena {

/// The figures that decide a hit under charge ticks.
struct TickHit {
    int attack = 0;
    int defense = 0;
    int attackerLuck = 1;
    int targetLuck = 1;

    int firstRolls() const { return 2 * attackerLuck; }
    int secondRolls() const { return targetLuck; }

    /// Each roll counts from 1.
    int damage(int firstRoll, int secondRoll) const;

    bool operator==(const TickHit&) const = default;
};

/// Exact: every pair of rolls is counted.
struct DamageSpread {
    int least = 0;
    std::vector<std::uint32_t> ways; ///< How many pairs give each damage from `least` up.
    std::int64_t pairs = 0;
    double mean = 0;

    int most() const { return least + static_cast<int>(ways.size()) - 1; }
};

/// It takes seconds when both Lucks are in the thousands. After a stop it means nothing.
DamageSpread spreadOf(const TickHit& hit, const std::stop_token& stop = {});

} // namespace tensai::arena
