#include "calc/arena/field/field.h"
#include "model/error.h"
#include "model/text.h"

namespace tensai::arena {
namespace {

bool suitsDetails(const Skill& skill, const Order& attack) {
    return (!attack.from || skill.isMelee()) && (!attack.spacing || skill.isRanged()) &&
           (!attack.offset || isArea(skill));
}

QString kindWantedBy(const Order& attack) {
    if (attack.from && (attack.spacing || attack.offset))
        return Tr::tr(
            "A side of the target is for melee moves, so it cannot go with a distance or an offset.");
    if (attack.from)
        return Tr::tr("Only a melee move can come from one side of its target.");
    return attack.offset ? Tr::tr("Only a Magical move covers an area, and can be aimed beside its target.")
                         : Tr::tr("Only a ranged move can be fired from closer or farther.");
}

} // namespace

bool Field::needsOrder() const {
    return std::ranges::any_of(cast().units(playerSide), [this](UnitId unit) { return waitsForOrder(unit); });
}

void Field::give(const Order& order) {
    expectFollowable(order);
    Body& body = bodies_[*order.unit];
    if (order.kind == OrderKind::Stance) {
        body.stance = order.stance;
        body.stanceByHand = true;
        return;
    }
    if (order.kind == OrderKind::Attack) {
        giveAttack(order);
    } else {
        body.order = order;
        body.plan.reset();
    }
    // At once, so that the order shows during the pause.
    chooseVictim(*order.unit);
}

void Field::expectFollowable(const Order& order) const {
    if (!order.unit || order.kind == OrderKind::Rest)
        throw Error(Tr::tr("On the field, an order is for one unit, such as “1 attack A” or “1 hold”."));
    const auto expectStanding = [this](UnitId unit, Side side, const QString& wrongSide) {
        if (!cast().has(unit))
            throw Error(fill(Tr::tr("There is no unit %1 in this battle."), keyOf(unit)));
        if (sideOf(unit) != side)
            throw Error(fill(wrongSide, cast().titleOf(unit)));
        if (!stands(unit))
            throw Error(fill(Tr::tr("%1 has fainted."), cast().titleOf(unit)));
    };
    expectStanding(*order.unit, playerSide, Tr::tr("%1 is an enemy, and takes no orders."));
    if (order.kind == OrderKind::Attack)
        expectStanding(order.target, enemySide, Tr::tr("%1 is on your side."));
    if (order.kind == OrderKind::Stance && cast().system() != System::States)
        throw Error(Tr::tr("Units have states only under continuous states."));
    if (order.waypoints.size() > maxWaypoints)
        throw Error(fill(Tr::tr("An order may have at most %1 waypoints."), maxWaypoints));
    if (!canBeInterrupted(*order.unit))
        throw Error(fill(Tr::tr("%1 cannot be interrupted just now."), cast().titleOf(*order.unit)));
}

/// The order's own slot or, if it says how to attack but not with what, the hardest hit that fits.
std::optional<Slot> Field::slotFor(const Order& attack) const {
    const UnitId unit = *attack.unit;
    if (attack.slot)
        expectHeld(unit, *attack.slot);
    if (!attack.from && !attack.spacing && !attack.offset)
        return attack.slot;
    const auto merit = [&](Slot slot) {
        const bool fits = attack.slot.value_or(slot) == slot && holds(unit, slot) &&
                          suitsDetails(cast()[unit].skills[slot], attack);
        return fits ? usualDamage(unit, slot, attack.target) : -1;
    };
    const Slot best = std::ranges::max(every<Slot>, {}, merit);
    if (merit(best) < 0)
        throw Error(kindWantedBy(attack));
    return best;
}

void Field::giveAttack(Order attack) {
    const UnitId unit = *attack.unit;
    Body& body = bodies_[unit];
    attack.slot = slotFor(attack);
    if (attack.spacing) {
        constexpr int shift = 3 * metre;
        const Point target = bodies_[attack.target].at;
        const Point way = (attack.waypoints.empty() ? body.at : attack.waypoints.back()) - target;
        const int now = std::min(lengthOf(way), rangedReach);
        const int wanted = now + (attack.spacing == Spacing::Closer ? -shift : shift);
        attack.waypoints.push_back(target +
                                   withLength(way, std::clamp(wanted, meleeRange + unitRadius, rangedReach)));
    }
    body.order = std::move(attack);
    body.plan.reset();
    plan(unit, body.order->target);
}

void Field::lapseOrder(UnitId unit) {
    Body& body = bodies_[unit];
    if (body.order && body.order->slot && !holds(unit, *body.order->slot))
        body.order->slot.reset();
    if (body.plan && !holds(unit, *body.plan))
        body.plan.reset();
    if ((body.isOrderedTo(OrderKind::Attack) && !stands(body.order->target)) ||
        (body.isOrderedTo(OrderKind::Walk) && body.order->waypoints.empty()))
        body.order.reset();
}

} // namespace tensai::arena
