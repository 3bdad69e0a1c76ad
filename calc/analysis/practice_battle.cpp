#include "calc/analysis/practice_battle.h"

#include "calc/battle/self_play.h"

#include <algorithm>

namespace tensai {

double practiceGain(const Setup& setup, Dice dice) {
    // A pack may allow far longer battles than practice has time for.
    constexpr int mostTurns = 100;
    // The jump to a verdict would drown out the turns before it.
    constexpr double oneMember = 1.0 / teamSize;

    SelfPlay battle(setup, {.depth = 1, .threads = 1}, dice);
    double gain = 0;
    while (battle.goesOn() && battle.turns() < mostTurns) {
        const SelfPlay::Played played = battle.playRound();
        // A replacement's value is that of the turn after it.
        if (!isReplacementStep(played.before))
            gain += std::clamp(played.value - standingValue(setup, played.before), -oneMember, oneMember);
    }
    return gain;
}

} // namespace tensai
