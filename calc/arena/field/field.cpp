#include "calc/arena/field/field.h"

#include "calc/rules/damage.h"

namespace tensai::arena {

Field::Field(const Cast& cast, Dice dice) : Bout(cast, dice) {
    for (const UnitId unit : cast.units()) {
        Body& body = bodies_[unit];
        body.at = startOf(unit);
        body.facing = toward(sideOf(unit) == playerSide ? Compass::East : Compass::West, metre);
        if (sideOf(unit) == enemySide)
            body.order = Order{OrderKind::Auto};
        if (const StageEnemy* enemy = cast.stageEnemy(unit)) {
            body.leastThreat = enemy->alert ? 0 : -1;
            body.stance = enemy->stance.value_or(body.stance);
            body.stanceByHand = enemy->stance.has_value();
        }
        body.threat.items.fill(body.leastThreat);
    }
}

bool Field::sees(UnitId unit, UnitId other) const {
    return isInSight(body(unit).facing, body(other).at - body(unit).at);
}

int Field::usualDamage(UnitId user, Slot slot, UnitId target) const {
    const Skill& skill = cast()[user].skills[slot];
    const Kit& targetKit = cast()[target].kit;
    if (!skill.isAttack() || absorbs(targetKit, skill))
        return 0;
    // Tensai's figures are for one on one. Half of them leaves a party time to react.
    constexpr int singlePercent = 50;
    constexpr int areaPercent = 40;
    int amount =
        skill.power * stat(user, attackStat(skill.essence)) / stat(target, defenseStat(skill.essence));
    const auto scale = [&amount](int percent) { amount = scaled(std::min(amount, maxDamage), percent); };
    scale(percentOf(elementEdge(skill.element, targetKit.element, false), cast().rules()));
    for (const auto* traits : {&cast()[user].kit.boosts, &targetKit.resists}) {
        for (const DamageTrait& trait : *traits)
            scale(trait.matches(skill) ? trait.percent : 100);
    }
    scale(isArea(skill) ? areaPercent : singlePercent);
    return std::max(amount, 1);
}

void Field::advance() {
    for (const UnitId unit : cast().units(playerSide)) {
        if (waitsForOrder(unit))
            bodies_[unit].order = Order{OrderKind::Auto};
    }
    const auto first = static_cast<Side>(dice().below(2));
    for (const Side side : {first, opponentOf(first)}) {
        for (const UnitId unit : cast().units(side)) {
            if (stands(unit))
                live(unit);
        }
    }
    separate();
    for (const UnitId unit : cast().units(playerSide))
        lapseOrder(unit);
}

void Field::live(UnitId unit) {
    Body& body = bodies_[unit];
    if (!has(unit, Mark::Stun)) {
        body.countdown = std::max(0, body.countdown - paceOf(unit));
        chooseVictim(unit);
        act(unit);
    } else if (body.phase == Phase::WindUp || body.phase == Phase::Ready) {
        body.enter(Phase::Ready);
    }
    if (stands(unit))
        passBeat(unit);
}

std::optional<UnitId> Field::nearestOpponent(UnitId unit, int range) const {
    std::optional<UnitId> nearest;
    std::int64_t least = std::int64_t{range} * range + 1;
    for (const UnitId other : cast().opponentsOf(unit)) {
        const Point way = body(other).at - body(unit).at;
        if (stands(other) && dot(way, way) < least) {
            least = dot(way, way);
            nearest = other;
        }
    }
    return nearest;
}

void Field::face(UnitId unit, UnitId other) {
    if (body(other).at != body(unit).at)
        bodies_[unit].facing = body(other).at - body(unit).at;
}

void Field::plan(UnitId unit, UnitId target) {
    Body& body = bodies_[unit];
    if (body.plan)
        return;
    body.plan = body.order && body.order->slot ? body.order->slot : chooseMove(unit, target);
    if (body.plan && !plansSupport(unit)) {
        body.reach = reachOf(cast()[unit].skills[*body.plan]);
        afterPlan(unit);
    }
}

bool Field::plansSupport(UnitId unit) const {
    return body(unit).plan && !cast()[unit].skills[*body(unit).plan].isAttack();
}

void Field::begin(UnitId unit, UnitId target) {
    Body& body = bodies_[unit];
    if (!body.plan || !canPay(unit, *body.plan))
        return;
    if (plansSupport(unit)) {
        // A supplementary move is made once, and then the unit picks its own attacks.
        if (body.order)
            body.order->slot.reset();
    } else if (body.victim == target && body.preferred != target &&
               std::exchange(body.lastInterceptor, target) != target) {
        report({EventKind::Intercepted, unit, target});
    }
    body.slot = *std::exchange(body.plan, std::nullopt);
    body.struck = target;
    body.offset = body.order && body.order->target == target ? body.order->offset.value_or(Point{}) : Point{};
    body.lull = 0;
    body.owesCounter.reset();
    body.enter(Phase::WindUp, windUpOf(cast()[unit].skills[body.slot]));
    face(unit, target);
    pay(unit, body.slot);
}

void Field::land(UnitId user) {
    const Slot slot = body(user).slot;
    const UnitId aimedAt = body(user).struck;
    if (!cast()[user].skills[slot].isAttack()) {
        report({EventKind::Used, user, aimedAt, slot});
        applyImpacts(user, slot, aimedAt, 0);
        return;
    }

    int dealt = 0;
    bool caughtAny = false;
    bool blockedByAny = false;
    std::optional<UnitId> affected;
    for (const UnitId target : cast().opponentsOf(user)) {
        if (!isCaught(user, target))
            continue;
        const bool blocked = blocks(target, user);
        const int lost = strike(user, target, blocked);
        afterBlow(user, target, blocked);
        if (lost > 0 && affected != aimedAt)
            affected = target;
        dealt += lost;
        caughtAny = true;
        blockedByAny |= blocked;
    }
    if (!caughtAny)
        report({EventKind::Missed, user, aimedAt, slot});
    if (!affected)
        return;
    raiseThreat(user, dealt);
    if (!blockedByAny)
        applyImpacts(user, slot, *affected, dealt);
    for (const HpTrait& strain : cast()[user].kit.strains) {
        if (stands(user))
            hurt(user, std::max(strain.amount / 2, 1), Event{EventKind::Hurt, user});
    }
}

bool Field::isCaught(UnitId user, UnitId target) const {
    const Skill& skill = cast()[user].skills[body(user).slot];
    if (!stands(target))
        return false;
    if (isArea(skill))
        return isWithin(body(target).at, aimOf(user), areaRadius);
    // A step aside is not enough to dodge, but running away is.
    constexpr int lunge = 150;
    return target == body(user).struck && isWithin(body(user).at, body(target).at, reachOf(skill) + lunge);
}

int Field::strike(UnitId user, UnitId target, bool blocked) {
    constexpr int swing = 10;
    const Slot slot = body(user).slot;
    int damage = usualDamage(user, slot, target);
    if (damage > 0) {
        damage = shareOf(damage, 100 - swing + dice().below(2 * swing + 1));
        if (blocked)
            damage = shareOf(damage, percentThroughBlock(cast()[user].skills[slot], cast()[target]));
    }
    return hurt(target, damage, Event{blocked ? EventKind::Blocked : EventKind::Hit, user, target, slot});
}

} // namespace tensai::arena
