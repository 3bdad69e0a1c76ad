#include "calc/battle/self_play.h"

#include "calc/battle/simulation.h"
#include "calc/progress.h"

namespace tensai {

Verdict SelfPlay::verdict() const {
    return verdictAfter(setup_, state_, turns_);
}

SelfPlay::Played SelfPlay::decide() {
    const Solution solution = solve(setup_, state_, solving_, stop_);
    if (stop_.stop_requested())
        throw Stopped();
    Played played{state_, solution.value};
    for (const Side side : every<Side>)
        played.commands[side] = solution.mixes[side].pick(dice_.roll());
    return played;
}

} // namespace tensai
