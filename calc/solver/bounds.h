#pragma once

#include "model/vocabulary.h"

#include <algorithm>
#include <span>

// A search seldom needs a value itself, only to know on which side of a mark it lies.
namespace tensai {

/// Differences this small are the rounding of doubles.
inline constexpr double roundingNoise = 1e-13;

/// The values that matter to whoever asks. Of one outside, it is enough to know that it is.
struct Window {
    double low = -1;
    double high = 1;

    /// Asks only whether `side` gets at least `mark`, as it sees values.
    static constexpr Window whetherReaches(Side side, double mark) {
        constexpr double width = 10 * roundingNoise;
        return side == Side::First ? Window{mark - width, mark} : Window{-mark, width - mark};
    }
};

/// What is known of a value. Left uninitialised by default, since searches keep many that they never use.
struct Bounds {
    double low;
    double high;

    static constexpr Bounds exactly(double value) { return {value, value}; }

    constexpr bool isExact() const { return high - low <= roundingNoise; }

    constexpr bool answers(Window window) const {
        return low >= window.high - roundingNoise || high <= window.low + roundingNoise || isExact();
    }

    /// What `side` is sure of, as it sees values.
    constexpr double floorFor(Side side) const { return side == Side::First ? low : -high; }

    constexpr void raiseFloorFor(Side side, double floor) {
        narrow(side == Side::First ? Bounds{floor, high} : Bounds{low, -floor});
    }

    constexpr void narrow(Bounds other) {
        low = std::max(low, other.low);
        high = std::min(high, other.high);
    }
};

/// One part of an expected value.
struct Share {
    double chance;
    Bounds bounds;
};

inline Bounds expectationOf(std::span<const Share> shares) {
    Bounds total{0, 0};
    for (const Share& share : shares) {
        total.low += share.chance * share.bounds.low;
        total.high += share.chance * share.bounds.high;
    }
    return total;
}

/// Narrows an expected value until it answers `window`. `search(index, window)` answers for one share, and is
/// asked only for what could still matter, given the bounds of the others.
template <class Search>
Bounds narrowExpectation(std::span<Share> shares, Window window, const Search& search) {
    Bounds total = expectationOf(shares);
    for (std::size_t index = 0; index < shares.size() && !total.answers(window); ++index) {
        auto& [chance, bounds] = shares[index];
        if (bounds.isExact())
            continue;
        bounds.narrow(search(index, Window{bounds.high - (total.high - window.low) / chance,
                                           bounds.low + (window.high - total.low) / chance}));
        total = expectationOf(shares);
    }
    return total;
}

} // namespace tensai
