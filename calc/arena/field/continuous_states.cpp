#include "calc/arena/field/continuous_states.h"

namespace tensai::arena {
namespace {

/// Two units that both wait for the other's attack would otherwise stand there to the end.
constexpr int patience = 250;

} // namespace

bool ContinuousStates::canBeInterrupted(UnitId unit) const {
    const Body& own = body(unit);
    if (has(unit, Mark::Stun) || isTaunted(unit))
        return false;
    return own.phase == Phase::Ready ||
           (own.phase == Phase::Effect && windDownOf(cast()[unit].skills[own.slot]) == 0);
}

void ContinuousStates::act(UnitId unit) {
    Body& own = change(unit);
    if (own.countdown > 0)
        return;
    switch (own.phase) {
    case Phase::Ready: decide(unit); break;
    case Phase::WindUp:
        own.enter(Phase::Effect, effectTime);
        land(unit);
        break;
    case Phase::Effect: {
        const int windDown = windDownOf(cast()[unit].skills[own.slot]);
        own.enter(windDown > 0 ? Phase::WindDown : Phase::Ready, windDown);
        break;
    }
    default: own.enter(Phase::Ready); break;
    }
}

void ContinuousStates::decide(UnitId unit) {
    Body& own = change(unit);
    const std::optional<UnitId> near =
        isNear(unit, own.victim) ? own.victim : nearestOpponent(unit, meleeRange);
    if (own.victim || near)
        plan(unit, own.victim ? *own.victim : *near);
    const Stance stance = stanceOf(unit);
    own.lull += paceOf(unit);
    own.blocking = near && (stance == Stance::AutoBlock || stance == Stance::AutoCounter);
    if (stance != Stance::AutoCounter || !isNear(unit, own.owesCounter))
        own.owesCounter.reset();

    const bool inPosition = takePosition(unit);
    if (own.blocking)
        face(unit, *near);
    if (own.owesCounter)
        begin(unit, *own.owesCounter);
    else if (inPosition && (!near || plansSupport(unit) || stanceAttacks(unit, *own.victim)))
        begin(unit, *own.victim);
}

bool ContinuousStates::isNear(UnitId unit, std::optional<UnitId> other) const {
    return other && stands(*other) && isWithin(body(unit).at, body(*other).at, meleeRange);
}

bool ContinuousStates::stanceAttacks(UnitId unit, UnitId target) const {
    const Stance stance = stanceOf(unit);
    if (stance == Stance::AutoAttack || (!body(unit).stanceByHand && body(unit).lull >= patience))
        return true;
    const Phase phase = body(target).phase;
    return stance == Stance::Opportune && (!sees(target, unit) || phase == Phase::Staggered ||
                                           phase == Phase::WindUp || phase == Phase::WindDown);
}

bool ContinuousStates::blocks(UnitId target, UnitId attacker) const {
    return body(target).blocking && !has(target, Mark::Stun) && sees(target, attacker);
}

void ContinuousStates::afterBlow(UnitId attacker, UnitId target, bool blocked) {
    if (blocked) {
        stagger(attacker);
        change(target).owesCounter = attacker;
    } else if (stands(target) && body(target).phase == Phase::WindUp && isFaster(attacker, target)) {
        stagger(target);
    }
}

/// Whether its attack took less time to wind up than the other's takes.
bool ContinuousStates::isFaster(UnitId attacker, UnitId other) const {
    const auto windUp = [this](UnitId unit) { return windUpOf(cast()[unit].skills[body(unit).slot]); };
    return windUp(attacker) * paceOf(other) < windUp(other) * paceOf(attacker);
}

void ContinuousStates::stagger(UnitId unit) {
    if (body(unit).phase != Phase::Staggered)
        report({.kind = EventKind::Staggered, .unit = unit, .slot = body(unit).slot});
    change(unit).enter(Phase::Staggered, staggerTime);
}

void ContinuousStates::afterPlan(UnitId unit) {
    Body& own = change(unit);
    if (own.stanceByHand)
        return;
    own.stance = own.reach == meleeReach ? Stance::AutoCounter : Stance::AutoBlock;
    if (!own.isOrderedTo(OrderKind::Auto))
        return;
    constexpr int faces = 20;
    const int roll = dice().below(faces);
    if (roll < faces / 4)
        own.stance = roll == 0 ? Stance::AutoAttack : Stance::Opportune;
}

} // namespace tensai::arena
