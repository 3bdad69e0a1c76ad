#pragma once

#include "model/vocabulary.h"

#include <algorithm>
#include <optional>

// A search seldom needs a value itself, only to know on which side of a mark it lies.
namespace tensai {

/// Differences this small are the rounding of doubles.
inline constexpr double roundingNoise = 1e-13;

/// The values that matter to whoever asks. Of one outside, it is enough to know that it is.
struct Window {
    double low = -1;
    double high = 1;
    std::optional<Side> asker; ///< Only of a question of yes or no: the side that hopes for a yes.

    /// Asks only whether `side` gets at least `mark`, as it sees values.
    static constexpr Window whetherReaches(Side side, double mark) {
        constexpr double width = 10 * roundingNoise;
        return side == Side::First ? Window{mark - width, mark, side} : Window{-mark, width - mark, side};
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

} // namespace tensai
