#include "calc/arena/duel/charge_ticks.h"

#include "model/error.h"
#include "model/text.h"

namespace tensai::arena {

int ChargeTicks::fullCharge() const {
    return clockOf(System::Ticks).beatsPerRound * cast().typicalSpeed();
}

TickHit ChargeTicks::hitOf(UnitId user, UnitId target) const {
    return {stat(user, Stat::EidosAttack), stat(target, Stat::EidosDefense),
            cast()[user].extras[ArenaStat::Luck], cast()[target].extras[ArenaStat::Luck]};
}

int ChargeTicks::usualDamage(UnitId user, Slot /*slot*/, UnitId target) const {
    const TickHit hit = hitOf(user, target);
    return hit.damage((hit.firstRolls() + 1) / 2, (hit.secondRolls() + 1) / 2);
}

void ChargeTicks::give(const Order& order) {
    expectDuelOrder(order);
    if (!isOut(playerSide))
        throw Error(Tr::tr("Your fighter has not been summoned yet."));
    order_ = order;
}

void ChargeTicks::advance() {
    switch (moment()) {
    case Moment::Summoning: charges_[summon()] = 0; break;
    case Moment::Charging: tick(); break;
    }
    // An order is for one fighter and a move that it has.
    if (order_ && (!isOut(playerSide) || (order_->slot && !holds(fighter(playerSide), *order_->slot))))
        order_.reset();
}

void ChargeTicks::tick() {
    if (!order_)
        order_ = Order{OrderKind::Auto};
    for (const Side side : every<Side>) {
        const UnitId unit = fighter(side);
        const int speed = stat(unit, Stat::Speed);
        charges_[side] = std::max(0, charges_[side] + (has(unit, Mark::Drain) ? -speed : speed));
        passBeat(unit);
    }
    const int lead = charges_[Side::First] - charges_[Side::Second];
    const Side first = (lead == 0 ? dice().below(2) == 0 : lead > 0) ? Side::First : Side::Second;
    for (const Side side : {first, opponentOf(first)}) {
        if (charges_[side] >= fullCharge() && areBothOut())
            attack(side);
    }
}

void ChargeTicks::attack(Side side) {
    const UnitId user = fighter(side);
    const UnitId target = fighter(opponentOf(side));
    charges_[side] %= fullCharge();
    const std::optional<Slot> slot = moveOf(user, target);
    if (slot)
        pay(user, *slot);
    const TickHit hit = hitOf(user, target);
    const int firstRoll = 1 + dice().below(hit.firstRolls());
    const int secondRoll = 1 + dice().below(hit.secondRolls());
    const int dealt =
        hurt(target, hit.damage(firstRoll, secondRoll), Event{EventKind::Hit, user, target, slot});
    if (slot)
        applyImpacts(user, *slot, target, dealt);
}

std::optional<Slot> ChargeTicks::moveOf(UnitId user, UnitId target) {
    if (sideOf(user) == enemySide || order_->kind == OrderKind::Auto)
        return chooseMove(user, target);
    return order_->slot && canPay(user, *order_->slot) ? order_->slot : std::nullopt;
}

} // namespace tensai::arena
