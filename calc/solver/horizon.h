#pragma once

#include "calc/solver/bounds.h"
#include "calc/solver/value.h"
#include "model/luck.h"

namespace tensai {

/// What a battle counts as if it is still going where a search ends.
class Horizon {
public:
    /// The lead in health, as the rules have it.
    explicit Horizon(const Setup& setup);

    /// The same, except that `side` has lost. What it is sure of even so, it is sure of at any greater depth.
    Horizon lostBy(Side side) const {
        Horizon grim = *this;
        grim.loser_ = side;
        return grim;
    }

    /// Tells the three kinds of horizon apart.
    unsigned kind() const { return loser_ ? 1 + indexOf(*loser_) : 0; }

    double leadOf(const State& state) const {
        return healthOf(state, Side::First) - healthOf(state, Side::Second);
    }

    /// The value at depth 0 of `after`, one turn on from `before`, whose lead is given.
    double valueAfter(const State& before, double lead, const State& after) const {
        if (isOver(after))
            return valueOf(verdictOf(after));
        if (loser_)
            return valueFor(*loser_, -1);
        // Only the creatures on the field can have changed.
        for (const Side side : every<Side>) {
            const Place place = after[side].active;
            lead += valueFor(side, (after[side].hp[place] - before[side].hp[place]) * worth_[side][place]);
        }
        return lead;
    }

    /// For comparing a turn's outcomes: whoever was knocked Off-Balance may well lose part of a creature by
    /// it.
    Bounds guessAfter(double lead, Luck luck) const {
        const auto risk = [&](Side side) {
            return luck.knocksOffBalance[opponentOf(side)] ? 0.4 * memberWorth_[side] : 0;
        };
        return {lead - risk(Side::First), lead + risk(Side::Second)};
    }

    /// What is plain without a search: a turn changes the HP of only one creature a side.
    Bounds reachOf(const State& state, int depth) const;

private:
    double healthOf(const State& state, Side side) const {
        double health = 0;
        for (Place place = 0; place < teamSize; ++place)
            health += state[side].hp[place] * worth_[side][place];
        return health;
    }

    PerSide<PerPlace<double>> worth_; // Of one HP.
    PerSide<double> memberWorth_;
    std::optional<Side> loser_;
};

} // namespace tensai
