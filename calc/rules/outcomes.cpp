#include "calc/rules/outcomes.h"

#include "calc/rules/turn.h"

namespace tensai {

[[gnu::flatten]] Outcomes outcomesOf(const Setup& setup, const State& state, Commands commands) {
    const double knockChance = setup.rules().offBalanceChance.probability();
    Outcomes outcomes;
    for (const Side winsSpeedTie : every<Side>) {
        bool tied = false;
        for (const PerSide<bool> knocks :
             {PerSide<bool>{false, false}, {true, false}, {false, true}, {true, true}}) {
            Outcome outcome{1, {winsSpeedTie, knocks}, state};
            const LuckUsed used = resolveTurn(setup, outcome.after, commands, outcome.luck);
            tied = used.speedTie;
            // A knock that never came up repeats the outcome without it.
            for (const Side side : every<Side>) {
                const double chance = used.offBalance[side] ? knockChance : 0;
                outcome.chance *= knocks[side] ? chance : 1 - chance;
            }
            outcome.chance /= tied ? 2 : 1;
            if (outcome.chance > 0)
                outcomes.add(outcome);
            if (knocks == PerSide<bool>{} && used.offBalance == PerSide<bool>{})
                break;
        }
        if (!tied)
            break;
    }
    return outcomes;
}

} // namespace tensai
