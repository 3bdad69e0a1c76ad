#pragma once

#include "calc/dice.h"
#include "model/luck.h"
#include "model/rules.h"

namespace tensai {

/// One turn's luck. It always takes one draw, whatever comes up.
constexpr Luck drawLuck(const Rules& rules, Dice& dice) {
    constexpr unsigned bitsPerKnock = 31;
    const std::uint64_t bits = dice.next();
    const auto knocks = [&](unsigned shift) {
        const std::uint64_t roll = bits >> shift & ((std::uint64_t{1} << bitsPerKnock) - 1);
        const Chance chance = rules.offBalanceChance;
        return static_cast<int>(roll * chance.denominator >> bitsPerKnock) < chance.numerator;
    };
    return {static_cast<Side>(bits >> 63U), {{knocks(0), knocks(bitsPerKnock)}}};
}

} // namespace tensai
