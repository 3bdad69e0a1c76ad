#pragma once

#include <cstdint>

namespace tensai {

/// SplitMix64. Unlike the standard library's distributions, a seed gives the same draws on every platform.
class Dice {
public:
    constexpr explicit Dice(std::uint64_t seed) : state_(seed) {}

    /// One of many unrelated generators from one seed, such as one for each battle or each turn.
    constexpr Dice(std::uint64_t seed, std::uint64_t stream)
        : state_(scrambled(scrambled(seed + step) + stream)) {}

    constexpr std::uint64_t next() { return scrambled(state_ += step); }

    /// From 0 up to but not including `count`, as evenly as 32 bits allow.
    constexpr int below(int count) {
        return static_cast<int>((next() >> 32U) * static_cast<unsigned>(count) >> 32U);
    }

    /// From 0 up to but not including 1.
    constexpr double roll() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    /// Every bit of the result depends on every bit given, and no two inputs give the same.
    static constexpr std::uint64_t scrambled(std::uint64_t bits) {
        bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
        return bits ^ bits >> 31U;
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15U;

    std::uint64_t state_;
};

} // namespace tensai
