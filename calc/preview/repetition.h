#pragma once

#include "calc/rules/setup.h"
#include "model/command.h"
#include "model/luck.h"

namespace tensai {

/// How long it takes to bring one creature down.
struct KnockoutCount {
    int turns = 0;
    int rests = 0; ///< Of those turns, how many the opposing creature had to sit out.

    bool operator==(const KnockoutCount&) const = default;
};

/// What comes of playing one cell again and again. A side rests whenever its move cannot be used, and after
/// a switch or a trade.
struct Repetition {
    static constexpr int turnLimit = 100;

    /// By the side that falls. None for a creature that is still standing when the first one falls.
    PerSide<std::optional<KnockoutCount>> falls;

    /// For such a survivor: when it would fall if its opponent could hold out at full HP.
    PerSide<std::optional<KnockoutCount>> wouldFall;

    State end;
};

/// Not of a replacement step. `luck` decides every speed tie; nobody is knocked Off-Balance by chance.
Repetition repeat(const Setup& setup, const State& state, Commands commands, Luck luck = {});

} // namespace tensai
