#include "calc/explain/wording.h"

#include "model/text.h"

namespace tensai::wording {
namespace {

/// What a status that was just given means from now on.
QString meaningOf(const event::StatusGiven& given, const Rules& rules) {
    const QString turns =
        counted(given.number, Tr::tr("this turn"), Tr::tr("for %1 turns, counting this one"));
    switch (given.status) {
    case Status::Stunned:
        return given.number > 1 ? Tr::tr("it cannot use moves next turn")
                                : Tr::tr("it cannot use a move for the rest of this turn");
    case Status::Unstable: return Tr::tr("it will be stunned once it attacks or is hit");
    case Status::OffBalance: return fill(Tr::tr("next turn it takes %1% damage"), rules.offBalancePercent);
    case Status::Juggled:
        return fill(Tr::tr("next turn it takes %1% damage from Aerial attacks"), rules.juggledPercent);
    case Status::Grappled: return fill(Tr::tr("it cannot switch %1"), turns);
    case Status::Aflame: return fill(Tr::tr("it burns %1"), turns);
    case Status::Poisoned: return Tr::tr("it loses more HP each turn");
    case Status::Asleep: return fill(Tr::tr("it cannot use moves %1"), turns);
    }
    Q_UNREACHABLE();
}

QString patternOf(event::StatusCause cause) {
    switch (cause) {
    case event::StatusCause::Effect: return Tr::tr("%1 is now %2: %3.");
    case event::StatusCause::Transfer: return Tr::tr("%1 catches it and is now %2: %3.");
    case event::StatusCause::Chance: return Tr::tr("By bad luck %1 is now %2: %3.");
    case event::StatusCause::Unstable: return Tr::tr("%1 was Unstable, so it is now %2: %3.");
    }
    Q_UNREACHABLE();
}

} // namespace

QString of(event::OrderReason reason) {
    switch (reason) {
    case event::OrderReason::Priority: return Tr::tr("%1 goes first: its move has the higher priority.");
    case event::OrderReason::Speed: return Tr::tr("%1 goes first: it is faster.");
    case event::OrderReason::Coin:
        return Tr::tr("%1 goes first: they are equally fast, and it wins the toss.");
    }
    Q_UNREACHABLE();
}

QString of(event::HpCause cause, bool gains) {
    using event::HpCause;
    switch (cause) {
    case HpCause::Hit: return Tr::tr("%1 loses %2.");
    case HpCause::Absorb: return Tr::tr("%1 absorbs the attack and heals %2.");
    case HpCause::Heal: return Tr::tr("%1 heals %2.");
    case HpCause::Drain: return Tr::tr("%1 drains back %2.");
    case HpCause::Recoil: return Tr::tr("%1 loses %2 to the recoil.");
    case HpCause::Decoy: return Tr::tr("%1 gives up %2.");
    case HpCause::Strain: return Tr::tr("%1 loses %2 to the strain.");
    case HpCause::Aflame:
        return gains ? Tr::tr("%1 feeds on its flames and heals %2.") : Tr::tr("%1 loses %2 to the flames.");
    case HpCause::Poison: return Tr::tr("%1 loses %2 to the poison.");
    case HpCause::Regen: return Tr::tr("%1 regains %2.");
    }
    Q_UNREACHABLE();
}

QString of(event::Refusal refusal) {
    switch (refusal) {
    case event::Refusal::Immune: return Tr::tr("%1 can never be made %2.");
    case event::Refusal::JustCashedIn:
        return Tr::tr("%1 has just paid for being %2, and is spared a repeat.");
    case event::Refusal::AlreadyAsleep: return Tr::tr("%1 is %2 already, and sleeps no longer for it.");
    }
    Q_UNREACHABLE();
}

QString of(event::Obstacle obstacle) {
    switch (obstacle) {
    case event::Obstacle::NotEffective: return Tr::tr("The guard stops the added effects of %1.");
    case event::Obstacle::TargetsDecoy: return Tr::tr("The decoy keeps off the added effects of %1.");
    case event::Obstacle::OwnDecoy: return Tr::tr("%1 makes no decoy: there is one already.");
    case event::Obstacle::TooWeak: return Tr::tr("%1 makes no decoy: its user has too little HP.");
    }
    Q_UNREACHABLE();
}

QString of(const event::StatusGiven& given, const QString& name, const Rules& rules) {
    return fill(patternOf(given.cause), name, labelOf(given.status), meaningOf(given, rules));
}

QString of(const event::StageMoved& moved, const QString& name) {
    const QString pattern = moved.change == 0  ? Tr::tr("The %2 of %1 stays at stage %3, its limit.")
                            : moved.change > 0 ? Tr::tr("The %2 of %1 rises to stage %3.")
                                               : Tr::tr("The %2 of %1 falls to stage %3.");
    return fill(pattern, name, labelOf(moved.stat), withSign(moved.stage));
}

} // namespace tensai::wording
