#include "calc/analysis/practice_battle.h"

#include "calc/battle/luck.h"
#include "calc/rules/turn.h"
#include "calc/solver/solve.h"

#include <algorithm>

namespace tensai {

double practiceGain(const Setup& setup, Dice& dice) {
    constexpr int mostTurns = 100;
    // The jump to a verdict would drown out the turns before it.
    constexpr double oneMember = 1.0 / teamSize;

    State state = setup.start();
    double gain = 0;
    for (int turns = 0; turns < std::min(mostTurns, setup.rules().turnLimit) && !isOver(state);) {
        const Solution solution = solve(setup, state, {.depth = 1, .threads = 1});
        // A replacement's value is that of the turn after it.
        if (!isReplacementStep(state)) {
            gain += std::clamp(solution.value - standingValue(setup, state), -oneMember, oneMember);
            ++turns;
        }
        Commands commands;
        for (const Side side : every<Side>)
            commands[side] = solution.mixes[side].pick(dice.roll());
        resolveTurn(setup, state, commands, drawLuck(setup.rules(), dice));
    }
    return gain;
}

} // namespace tensai
