#pragma once

#include "calc/battle/luck.h"
#include "calc/rules/turn.h"
#include "calc/solver/solve.h"

namespace tensai {

/// A battle in best play: each round is solved afresh, and both sides draw from their mixes.
class SelfPlay {
public:
    /// A turn or a replacement step that was played.
    struct Played {
        State before;
        double value = 0; ///< Of `before`, for the first side.
        Commands commands;
    };

    /// `setup` must outlive it.
    SelfPlay(const Setup& setup, const SolveOptions& solving, Dice dice, std::stop_token stop = {})
        : setup_(setup), solving_(solving), dice_(dice), stop_(std::move(stop)), state_(setup.start()) {}

    int turns() const { return turns_; }
    Verdict verdict() const;
    bool goesOn() const { return verdict() == Verdict::Undecided; }

    /// Only while it goes on. Throws `Stopped`.
    template <class Observer = Silent>
    Played playRound(Observer&& observer = {}) {
        const Played played = decide();
        turns_ += isReplacementStep(state_) ? 0 : 1;
        resolveTurn(setup_, state_, played.commands, drawLuck(setup_.rules(), dice_), observer);
        return played;
    }

private:
    Played decide();

    const Setup& setup_;
    SolveOptions solving_;
    Dice dice_;
    std::stop_token stop_;
    State state_;
    int turns_ = 0;
};

} // namespace tensai
