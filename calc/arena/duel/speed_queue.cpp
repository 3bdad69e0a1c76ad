#include "calc/arena/duel/speed_queue.h"

#include "calc/rules/damage.h"
#include "model/error.h"
#include "model/text.h"

namespace tensai::arena {

Side takeNextActor(PerSide<int>& priorities, PerSide<int> speeds) {
    for (const Side side : every<Side>)
        priorities[side] += speeds[side];
    const Side actor = priorities[playerSide] > priorities[enemySide] ? playerSide : enemySide;
    priorities[actor] -= (speeds[playerSide] + speeds[enemySide]) / 2;
    return actor;
}

std::array<Side, actorsShown> SpeedQueue::nextActors() const {
    const bool begun = moment_ != Moment::Summoning && areBothOut();
    PerSide<int> priorities = begun ? priorities_ : PerSide<int>{};
    std::array<Side, actorsShown> actors{actor_};
    for (std::size_t index = begun ? 1 : 0; index < actors.size(); ++index)
        actors[index] = takeNextActor(priorities, speeds());
    return actors;
}

QueueHit SpeedQueue::hitOf(UnitId user, Slot slot, UnitId target) const {
    const Skill& skill = cast()[user].skills[slot];
    const int knack = cast()[user].extras[skill.isMelee() ? ArenaStat::Strength : ArenaStat::Dexterity];
    const int evasion = skill.isMelee() ? cast()[target].extras[ArenaStat::Luck] : stat(target, Stat::Speed);
    return {stat(user, attackStat(skill.essence)) + knack, stat(target, defenseStat(skill.essence)) + evasion,
            skill.power};
}

bool SpeedQueue::needsOrder() const {
    return moment_ == Moment::Choosing && actor_ == playerSide && !order_ && !has(user_, Mark::Stun);
}

void SpeedQueue::give(const Order& order) {
    expectDuelOrder(order);
    if (!needsOrder())
        throw Error(Tr::tr("It is not your turn."));
    if (order.slot && !canPay(user_, *order.slot))
        throw Error(fill(Tr::tr("%1 lacks the essence for %2."), cast().titleOf(user_),
                         cast()[user_].skills[*order.slot].technique->name));
    order_ = order;
}

void SpeedQueue::advance() {
    switch (moment_) {
    case Moment::Summoning:
        summon();
        priorities_ = {};
        lineUp();
        break;
    case Moment::Choosing:
        ++turns_;
        choose();
        break;
    case Moment::SteppingIn:
        act();
        moment_ = Moment::SteppingBack;
        break;
    case Moment::SteppingBack:
        if (stands(user_))
            passBeat(user_);
        lineUp();
        break;
    }
}

PerSide<int> SpeedQueue::speeds() const {
    return {{stat(fighter(Side::First), Stat::Speed), stat(fighter(Side::Second), Stat::Speed)}};
}

void SpeedQueue::lineUp() {
    moment_ = areBothOut() ? Moment::Choosing : Moment::Summoning;
    if (moment_ == Moment::Choosing) {
        actor_ = takeNextActor(priorities_, speeds());
        user_ = fighter(actor_);
    }
}

void SpeedQueue::choose() {
    const std::optional<Order> order = std::exchange(order_, std::nullopt);
    moment_ = Moment::SteppingBack;
    if (has(user_, Mark::Stun)) {
        report({EventKind::LostTurn, user_});
        return;
    }
    chosen_ = order && order->kind != OrderKind::Auto ? order->slot
                                                      : chooseMove(user_, fighter(opponentOf(actor_)));
    if (chosen_) {
        moment_ = Moment::SteppingIn;
    } else {
        gainEssence(user_, cast().rules().essenceRest);
        report({EventKind::Rested, user_});
    }
}

void SpeedQueue::act() {
    const UnitId target = fighter(opponentOf(actor_));
    int dealt = 0;
    pay(user_, *chosen_);
    if (cast()[user_].skills[*chosen_].isAttack())
        dealt =
            hurt(target, usualDamage(user_, *chosen_, target), Event{EventKind::Hit, user_, target, chosen_});
    else
        report({EventKind::Used, user_, target, chosen_});
    applyImpacts(user_, *chosen_, target, dealt);
}

} // namespace tensai::arena
