#pragma once

#include "calc/solver/bounds.h"

#include <span>

namespace tensai {

/// One part of an expected value: a way that luck can fall, or a command of a mix.
struct Share {
    double chance;
    Bounds bounds;
    Bounds guess; ///< Only how it compares with the other shares' guesses counts, and only for speed.
};

/// An expected value that is narrowed share by share. `search(index, window)` answers for one share.
template <class Search>
class Expectation {
public:
    /// The likeliest share should come first.
    Expectation(std::span<Share> shares, const Search& search) : shares_(shares), search_(search) {}

    Bounds narrowTo(Window window) {
        if (shares_.size() == 1)
            return ask(0, window);
        if (window.asker && !total().answers(window) && !tryToProve(*window.asker, window))
            tryToProve(opponentOf(*window.asker), window);
        // Each share is asked only for what could still matter, given the bounds of the others.
        Bounds sum = total();
        for (std::size_t index = 0; index < shares_.size() && !sum.answers(window); ++index) {
            const Share& share = shares_[index];
            ask(index, {share.bounds.high - (sum.high - window.low) / share.chance,
                        share.bounds.low + (window.high - sum.low) / share.chance,
                        index + 1 == shares_.size() ? window.asker : std::nullopt});
            sum = total();
        }
        return sum;
    }

private:
    Bounds total() const {
        Bounds sum{0, 0};
        for (const Share& share : shares_) {
            sum.low += share.chance * share.bounds.low;
            sum.high += share.chance * share.bounds.high;
        }
        return sum;
    }

    Bounds ask(std::size_t index, Window window) {
        Bounds& bounds = shares_[index].bounds;
        if (!bounds.answers(window))
            bounds.narrow(search_(index, window));
        return bounds;
    }

    /// A question of yes or no is far cheaper than a value. So each share is set a mark, by the guesses, such
    /// that `side` has what the window asks if all reach theirs. Returns whether the window got its answer.
    bool tryToProve(Side side, Window window) {
        double needed = side == Side::First ? window.high : -window.low;
        for (std::size_t index = 0; index < shares_.size(); ++index) {
            const Share& share = shares_[index];
            if (!share.bounds.isExact()) {
                const double mark = share.guess.floorFor(side) + shortfall(side, index, needed);
                const Bounds found = ask(index, Window::whetherReaches(side, mark));
                if (total().answers(window))
                    return true;
                if (!found.isExact() && found.floorFor(side) < mark - roundingNoise)
                    return false;
            }
            needed -= share.chance * share.bounds.floorFor(side);
        }
        return false;
    }

    /// By how much each open share from `first` on must beat its guess for them to bring in what is needed.
    double shortfall(Side side, std::size_t first, double needed) const {
        double open = 0;
        for (const Share& share : shares_.subspan(first)) {
            const bool exact = share.bounds.isExact();
            needed -= share.chance * (exact ? share.bounds : share.guess).floorFor(side);
            open += exact ? 0 : share.chance;
        }
        return needed / open;
    }

    std::span<Share> shares_;
    const Search& search_;
};

} // namespace tensai
