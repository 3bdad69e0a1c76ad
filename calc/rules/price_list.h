#pragma once

#include "calc/rules/kit.h"

namespace tensai {

/// What a creature's four slots cost, 16 bits to a slot, so that one addition holds a bar against them all.
class PriceList {
public:
    PriceList() = default;

    /// Of one slot. An empty one can never be paid for.
    PriceList(Slot slot, const ReadyMove& move) {
        if (move.technique == nullptr)
            return;
        for (const Essence essence : every<Essence>)
            shortOfCarry_[essence] = (carry - move.costs[essence]) << laneBits * indexOf(slot);
    }

    /// The two must be of different slots.
    PriceList operator+(PriceList other) const {
        for (const Essence essence : every<Essence>)
            other.shortOfCarry_[essence] += shortOfCarry_[essence];
        return other;
    }

    /// One bit for each slot.
    unsigned paidBy(std::uint8_t aether, std::uint8_t eidos) const {
        constexpr std::uint64_t inEach = 0x0001'0001'0001'0001;
        constexpr std::uint64_t gather = 0x0010'0020'0040'0080; // Moves slot N's carry to bit 60 + N.
        const std::uint64_t carries = (shortOfCarry_[Essence::Aether] + aether * inEach) &
                                      (shortOfCarry_[Essence::Eidos] + eidos * inEach) & carry * inEach;
        return static_cast<unsigned>(carries * gather >> 60U);
    }

private:
    static constexpr unsigned laneBits = 16;
    static constexpr std::uint64_t carry = 0x100;

    EnumMap<Essence, std::uint64_t> shortOfCarry_; // A bar that covers the cost brings a slot up to `carry`.
};

} // namespace tensai
