#pragma once

#include "calc/rules/outcomes.h"
#include "calc/rules/turn.h"

namespace tensai {

/// Calls `visit(chance, luck, after)` for every way that the luck of two legal commands can fall: see
/// `outcomesOf`.
template <class Visit>
[[gnu::flatten]] void forEachOutcome(const Setup& setup, const State& state, Commands commands,
                                     const Visit& visit) {
    const double knockChance = setup.rules().offBalanceChance.probability();
    // A bit for each `Luck` that is still to try. Its number has a bit for each side's knock, and one for the
    // coin.
    constexpr unsigned coinBit = 4;
    for (unsigned toTry = 1; toTry != 0; toTry &= toTry - 1) {
        const unsigned number = std::countr_zero(toTry);
        const Luck luck{(number & coinBit) != 0 ? Side::Second : Side::First,
                        {{(number & 1U) != 0, (number & 2U) != 0}}};
        State after = state;
        const LuckUsed used = resolveTurn(setup, after, commands, luck);
        double chance = used.speedTie ? 0.5 : 1;
        toTry |= unsigned{used.speedTie} << coinBit & (number == 0 ? ~0U : 0);
        for (const Side side : every<Side>) {
            // A knock that never came up repeats the outcome without it.
            const double knock = used.offBalance[side] ? knockChance : 0;
            chance *= luck.knocksOffBalance[side] ? knock : 1 - knock;
            toTry |= unsigned{knock > 0} << (number | 1U << indexOf(side));
        }
        if (chance > 0)
            visit(chance, luck, after);
    }
}

} // namespace tensai
