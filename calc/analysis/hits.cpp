#include "calc/analysis/hits.h"

#include "calc/preview/pairings.h"
#include "calc/rules/commands.h"

namespace tensai {

std::optional<Hit> hitWith(const Setup& setup, const State& state, Side side, Slot slot) {
    const ReadyMove& move = setup.move(state, side, slot);
    if (!legalCommands(setup, state, side).contains(Command::use(slot)) || !move.action)
        return std::nullopt;
    const Strike strike = strikeAgainst(setup, state, side, move, std::nullopt).strike;
    if (strike.landing != Landing::Target)
        return std::nullopt;
    const SideState& target = state[opponentOf(side)];
    return Hit{slot, move.technique, strike.damage,
               (target.hp[target.active] + strike.damage - 1) / strike.damage};
}

std::optional<Hit> bestHit(const Setup& setup, Side side) {
    std::optional<Hit> best;
    for (const Slot slot : every<Slot>) {
        const std::optional<Hit> hit = hitWith(setup, setup.start(), side, slot);
        if (hit && (!best || hit->damage > best->damage))
            best = hit;
    }
    return best;
}

} // namespace tensai
