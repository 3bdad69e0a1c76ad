#include "calc/preview/essence.h"

#include "calc/rules/commands.h"
#include "calc/rules/end_of_turn.h"
#include "model/members.h"

namespace tensai {
namespace {

/// The active creature's bars, followed apart from the rest of the battle.
class Purse {
public:
    Purse(const Setup& setup, const State& state, Side side)
        : rules_(setup.rules()), kit_(setup.kit(state, side)), side_(state[side]) {}

    Bars bars() const {
        return {{side_.bars[Essence::Aether][side_.active], side_.bars[Essence::Eidos][side_.active]}};
    }
    bool affords(const ReadyMove& move) const { return canPay(side_, move); }

    void pay(const ReadyMove& move) {
        for (const Essence essence : every<Essence>)
            side_.bars[essence][side_.active] -= move.costs[essence];
    }

    /// Returns whether either bar rose.
    bool endTurn(bool rested) {
        const Bars before = bars();
        for (const Essence essence : every<Essence>)
            side_.bars[essence][side_.active] =
                std::min(before[essence] + essenceGain(rules_, kit_, rested), rules_.essenceCap);
        return bars() != before;
    }

private:
    const Rules& rules_;
    const Kit& kit_;
    SideState side_;
};

std::optional<int> turnsToAfford(Purse purse, const ReadyMove& move, bool resting) {
    int turns = 0;
    for (; !purse.affords(move); ++turns) {
        if (!purse.endTurn(resting))
            return std::nullopt;
    }
    return turns;
}

bool isUsedUp(const ReadyMove& move) {
    const auto& effects = move.technique->effects;
    return std::ranges::find(effects, EffectKind::Consume, &Effect::kind) != effects.end();
}

/// The action types that some move of its pool, or some weapon, would let it use now.
EnumMap<Action, bool> actionsInAnyBuild(const Setup& setup, const State& state, Side side) {
    const Pack& pack = setup.pack();
    const SideState& own = state[side];
    EnumMap<Action, bool> actions;
    if (!canUseMoves(own) || own.lock != Lock::Unlocked)
        return actions;
    const auto considerWith = [&](const Technique& technique, const Build& build) {
        const ReadyMove move = readyMove(pack, build, &technique);
        if (move.action && !technique.retired && canPay(own, move))
            actions[*move.action] = true;
    };
    const auto consider = [&](const Technique& technique) {
        considerWith(technique, {});
        for (const Sign& sign : technique.zodiac ? std::span(pack.data().signs) : std::span<const Sign>())
            considerWith(technique, {.sign = sign.id});
    };
    for (const MoveId id : learnableMoves(pack, pack.creatures[setup[side].member(own.active).creature]))
        consider(pack.moves[id]);
    for (const Weapon& weapon : pack.weapons)
        consider(weapon);
    return actions;
}

} // namespace

Readiness readinessOf(const Setup& setup, const State& state, Side side, const ReadyMove& move) {
    const Purse purse(setup, state, side);
    return {turnsToAfford(purse, move, true), turnsToAfford(purse, move, false)};
}

std::vector<ForecastTurn> forecastOf(const Setup& setup, const State& state, Side side, Command command,
                                     int turns) {
    Purse purse(setup, state, side);
    const ReadyMove* move = moveOf(setup, state, side, command);
    std::vector<ForecastTurn> forecast;
    for (int turn = 0; turn < turns; ++turn) {
        const bool uses = move != nullptr && purse.affords(*move);
        forecast.push_back({uses ? command : Command::rest(), purse.bars()});
        if (uses) {
            purse.pay(*move);
            move = isUsedUp(*move) ? nullptr : move;
        }
        purse.endTurn(!uses);
    }
    return forecast;
}

EnumMap<Action, ActionAvailability> actionsAvailable(const Setup& setup, const State& state, Side side) {
    const EnumMap<Action, bool> inAnyBuild = actionsInAnyBuild(setup, state, side);
    EnumMap<Action, ActionAvailability> actions;
    for (const Action action : every<Action>)
        actions[action] = {Availability::NotInBuild, inAnyBuild[action]};
    for (const CommandChoice& choice : choicesOf(setup, state, side, Trades::Hidden)) {
        const ReadyMove* move = moveOf(setup, state, side, choice.command);
        if (move == nullptr || !move->action)
            continue;
        ActionAvailability& action = actions[*move->action];
        if (!choice.hindrance)
            action = {Availability::Usable, true};
        else if (action.availability != Availability::Usable)
            action.availability = Availability::Hindered;
    }
    return actions;
}

} // namespace tensai
