#pragma once

#include "calc/rules/arithmetic.h"
#include "calc/rules/events.h"
#include "calc/rules/setup.h"

namespace tensai {

constexpr Stat attackStat(Essence essence) {
    return static_cast<Stat>(indexOf(Stat::AetherAttack) - 2 * indexOf(essence));
}

constexpr Stat defenseStat(Essence essence) {
    return static_cast<Stat>(indexOf(Stat::AetherDefense) - 2 * indexOf(essence));
}

static_assert(attackStat(Essence::Eidos) == Stat::EidosAttack &&
              defenseStat(Essence::Eidos) == Stat::EidosDefense);

/// A stat of the active creature, with its stage.
inline int statOnField(const Setup& setup, const State& state, Side side, Stat stat) {
    return staged(setup.kit(state, side).stats[stat], state[side].stages[stat]);
}

inline Reversal reversalOnField(const Setup& setup, const State& state) {
    const auto of = [&](Side side) {
        return state[side].stands() ? setup.kit(state, side).reversal : Reversal{};
    };
    return of(Side::First) ^ of(Side::Second);
}

struct Damage {
    int amount = 0;
    Pairing pairing{};
    bool cashesOffBalance = false;
    bool cashesJuggled = false;
};

/// What an attack by `side`'s active creature does to the opposing one behind a guard. Both must stand.
template <class Observer>
Damage damageBetween(const Kit& userKit, const Kit& targetKit, const Rules& rules, const State& state,
                     Side side, const ReadyMove& move, std::optional<Action> guard, Observer& observer) {
    using event::Factor;
    const SideState& target = state[opponentOf(side)];
    const Reversal reversal = userKit.reversal ^ targetKit.reversal;
    const ElementEdge edge = elementEdge(move.element, targetKit.element, reversal.elements);

    Damage damage{.pairing = pairingOf(move.action, guard, reversal.actions),
                  .cashesOffBalance = target.statuses[Status::OffBalance] == 1,
                  .cashesJuggled = move.action == Action::Aerial && target.statuses[Status::Juggled] == 1};
    if (damage.pairing == Pairing::Negated) {
        observer(event::DamageSettled{side, edge, damage.pairing, reversal, 0});
        return {.pairing = Pairing::Negated};
    }

    const std::int8_t attackStage = state[side].stages[attackStat(move.essence)];
    const int attack = staged(userKit.stats[attackStat(move.essence)], attackStage);
    const int defenseStage =
        std::min<int>(target.stages[defenseStat(move.essence)], damage.cashesOffBalance ? 0 : maxStage);
    const int defense = staged(targetKit.stats[defenseStat(move.essence)], defenseStage);
    int amount = std::min(move.power * attack / defense, maxDamage);
    observer(event::BaseDamage{side, move.power, move.essence, attack, attackStage, defense, defenseStage,
                               amount});

    // What does not apply scales by 100%, which is quicker than guessing wrongly whether it will.
    const auto scaleIf = [&](bool applies, Factor factor, int percent, const TraitSet* source = nullptr) {
        amount = std::min(scaled(amount, applies ? percent : 100), maxDamage);
        if (applies)
            observer(event::DamageScaled{side, factor, percent, source, amount});
    };
    scaleIf(true, Factor::Element, percentOf(edge, rules));
    scaleIf(true, Factor::Pairing, percentOf(damage.pairing, rules));
    for (const DamageTrait& boost : userKit.boosts)
        scaleIf(boost.matches(move), Factor::Boost, boost.percent, userKit.entryOf(boost.source));
    for (const DamageTrait& resist : targetKit.resists)
        scaleIf(resist.matches(move), Factor::Resist, resist.percent, targetKit.entryOf(resist.source));
    if (damage.cashesOffBalance || damage.cashesJuggled) {
        scaleIf(damage.cashesOffBalance, Factor::OffBalance, rules.offBalancePercent);
        scaleIf(damage.cashesJuggled, Factor::Juggled, rules.juggledPercent);
    }

    damage.amount = std::max(amount, 1);
    observer(event::DamageSettled{side, edge, damage.pairing, reversal, damage.amount});
    return damage;
}

/// The same, for whoever has not looked up the kits yet.
template <class Observer = Silent>
Damage damageOf(const Setup& setup, const State& state, Side side, const ReadyMove& move,
                std::optional<Action> guard, Observer&& observer = {}) {
    return damageBetween(setup.kit(state, side), setup.kit(state, opponentOf(side)), setup.rules(), state,
                         side, move, guard, observer);
}

/// Whether an attack heals this creature instead of hurting it.
inline bool absorbs(const Kit& kit, const ReadyMove& move) {
    return move.element && kit.absorbs[*move.element];
}

} // namespace tensai
