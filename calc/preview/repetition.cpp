#include "calc/preview/repetition.h"

#include "calc/preview/choices.h"
#include "calc/rules/turn.h"

namespace tensai {
namespace {

/// Until somebody falls. `upheld` is restored to full HP before each turn.
Repetition playOut(const Setup& setup, State state, Commands wanted, Luck luck, std::optional<Side> upheld) {
    Repetition repetition;
    PerSide<int> rests;
    for (int turn = 1; turn <= Repetition::turnLimit && !isReplacementStep(state); ++turn) {
        Commands commands;
        for (const Side side : every<Side>) {
            if (turn == 1 || wanted[side].usesSlot())
                commands[side] = legalOrIdle(setup, state, side, wanted[side]);
            rests[side] += int{wanted[side].usesSlot() && commands[side] != wanted[side]};
        }
        if (upheld)
            state[*upheld].hp[state[*upheld].active] = setup.kit(state, *upheld).maxHp();
        resolveTurn(setup, state, commands, luck);
        for (const Side side : every<Side>) {
            if (!state[side].stands())
                repetition.falls[side] = KnockoutCount{turn, rests[opponentOf(side)]};
        }
    }
    repetition.end = state;
    return repetition;
}

} // namespace

Repetition repeat(const Setup& setup, const State& state, Commands commands, Luck luck) {
    luck.knocksOffBalance = {};
    Repetition repetition = playOut(setup, state, commands, luck, std::nullopt);
    for (const Side side : every<Side>) {
        if (!repetition.falls[side] && repetition.falls[opponentOf(side)])
            repetition.wouldFall[side] = playOut(setup, state, commands, luck, opponentOf(side)).falls[side];
    }
    return repetition;
}

} // namespace tensai
