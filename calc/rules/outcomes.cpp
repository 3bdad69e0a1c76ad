#include "calc/rules/outcomes.h"

#include "calc/rules/luck_walk.h"

namespace tensai {

Outcomes outcomesOf(const Setup& setup, const State& state, Commands commands) {
    Outcomes outcomes;
    forEachOutcome(setup, state, commands, [&](double chance, Luck luck, const State& after) {
        outcomes.add({chance, luck, after});
    });
    return outcomes;
}

} // namespace tensai
