#include "calc/arena/narration.h"

#include "calc/arena/field/continuous_states.h"
#include "model/text.h"

namespace tensai::arena {
namespace {

QString kindOfSkill(const Cast& cast, const Skill& skill) {
    if (isOnField(cast.system()) && isArea(skill))
        return Tr::tr("area");
    return skill.isMelee() ? Tr::tr("melee") : Tr::tr("ranged");
}

QString errandOf(const Field& field, UnitId unit) {
    const Body& body = field.body(unit);
    if (!body.order)
        return Tr::tr("needs an order");
    if (!body.order->waypoints.empty())
        return Tr::tr("walks");
    if (body.isOrderedTo(OrderKind::Attack) && !field.has(unit, Mark::Taunt))
        return fill(Tr::tr("ordered to attack %1"), keyOf(body.order->target));
    if (body.isOrderedTo(OrderKind::Hold))
        return Tr::tr("holds its place");
    if (!body.victim)
        return body.leastThreat < 0 ? Tr::tr("attacks no one") : Tr::tr("fights on its own");
    if (body.victim != body.preferred)
        return fill(Tr::tr("wants %1, but %2 is in the way"), keyOf(*body.preferred), keyOf(*body.victim));
    return fill(Tr::tr("goes for %1"), keyOf(*body.victim));
}

} // namespace

QString describe(System system) {
    switch (system) {
    case System::Queue:
        return Tr::tr("One on one, taking turns. The faster fighter acts twice in a row now and then.");
    case System::Ticks:
        return Tr::tr("One on one, in real time. Speed fills a charge, and a full charge is an attack.");
    case System::Threat:
        return Tr::tr("Parties on a field. An enemy goes for whoever threatens it most, but hits whoever is "
                      "in the way.");
    case System::States:
        return Tr::tr("Parties on a field. Attacks wind up and can be blocked or interrupted, which staggers "
                      "the attacker.");
    }
    Q_UNREACHABLE();
}

QString describe(Stance stance) {
    switch (stance) {
    case Stance::AutoBlock: return Tr::tr("Blocks an enemy in sight: it takes less, and walks more slowly.");
    case Stance::AutoAttack: return Tr::tr("Attacks whenever it can, and never blocks.");
    case Stance::AutoCounter: return Tr::tr("Blocks, and attacks after each block.");
    case Stance::Opportune:
        return Tr::tr("Never blocks. Attacks a target that cannot see it, or is staggered, winding up or "
                      "winding down.");
    }
    Q_UNREACHABLE();
}

double secondsOf(System system, double time) {
    return time * clockOf(system).stepMilliseconds / 1000;
}

QString timeText(System system, int time) {
    if (system == System::Queue)
        return time == 0 ? Tr::tr("Start") : fill(Tr::tr("Turn %1"), time);
    return fill(Tr::tr("%1 s"), QString::number(secondsOf(system, time), 'f', 1));
}

QString sentenceOf(const Cast& cast, const Event& event) {
    const QString unit = cast.titleOf(event.unit);
    const QString other = cast.titleOf(event.other);
    const QString move =
        event.slot ? cast[event.unit].skills[*event.slot].technique->name : Tr::tr("a plain attack");
    switch (event.kind) {
    case EventKind::Summoned: return fill(Tr::tr("%1 is summoned."), unit);
    case EventKind::Rested: return fill(Tr::tr("%1 rests."), unit);
    case EventKind::LostTurn: return fill(Tr::tr("%1 loses its turn."), unit);
    case EventKind::Used: return fill(Tr::tr("%1 uses %2."), unit, move);
    case EventKind::Hit: return fill(Tr::tr("%1 hits %2 with %3 for %4."), unit, other, move, event.amount);
    case EventKind::Blocked:
        return fill(Tr::tr("%1 blocks %2 from %3 and takes %4."), other, move, unit, event.amount);
    case EventKind::Missed: return fill(Tr::tr("%1 hits no one with %2."), unit, move);
    case EventKind::Intercepted: return fill(Tr::tr("%1 is in the way, so %2 attacks it."), other, unit);
    case EventKind::Staggered: return fill(Tr::tr("%1 is staggered, and loses %2."), unit, move);
    case EventKind::Healed: return fill(Tr::tr("%1 heals %2."), unit, event.amount);
    case EventKind::Hurt: return fill(Tr::tr("%1 loses %2 HP."), unit, event.amount);
    case EventKind::Marked: return fill(Tr::tr("%1 is %2."), unit, labelOf(event.mark));
    case EventKind::MarkEnded: return fill(Tr::tr("%1 is no longer %2."), unit, labelOf(event.mark));
    case EventKind::Sapped: return fill(Tr::tr("%1 is sapped of %2 essence."), unit, event.amount);
    case EventKind::ShedThreat: return fill(Tr::tr("%1 sheds threat."), unit);
    case EventKind::UsedUp: return fill(Tr::tr("%1 has used up %2."), unit, move);
    case EventKind::Fainted: return fill(Tr::tr("%1 faints."), unit);
    }
    Q_UNREACHABLE();
}

QString logLineOf(const Cast& cast, const Event& event) {
    return fill(Tr::tr("%1: %2"), timeText(cast.system(), event.time), sentenceOf(cast, event));
}

QString verdictText(const Bout& bout) {
    const bool won = bout.verdict() == Verdict::FirstWins;
    QStringList sentences;
    if (bout.ranOutOfTime())
        sentences << Tr::tr("Time is up, so health decides.");
    if (bout.verdict() == Verdict::Draw)
        sentences << Tr::tr("It is a draw.");
    else
        sentences << (won ? Tr::tr("Your side wins.") : Tr::tr("The other side wins."));
    if (const std::optional<Stage>& stage = bout.cast().matchup().stage; stage && won)
        sentences << fill(Tr::tr("Reward: %1."), stage->reward);
    return sentences.join(u' ');
}

QStringList logLinesOf(const Bout& bout) {
    QStringList lines;
    for (const Event& event : bout.log())
        lines << logLineOf(bout.cast(), event);
    if (bout.isOver())
        lines << verdictText(bout);
    return lines;
}

QString costText(const Skill& skill) {
    QStringList parts;
    for (const Essence essence : every<Essence>) {
        if (skill.costs[essence] > 0)
            parts << fill(Tr::tr("%1 %2"), int{skill.costs[essence]}, labelOf(essence));
    }
    return parts.isEmpty() ? Tr::tr("free") : listed(parts);
}

QString outlookOf(const Bout& bout, UnitId user, Slot slot, UnitId target) {
    const Cast& cast = bout.cast();
    const Skill& skill = cast[user].skills[slot];
    QStringList parts;
    if (skill.isAttack() && cast.system() != System::Ticks)
        parts << fill(Tr::tr("%1 %2 damage"), bout.usualDamage(user, slot, target), kindOfSkill(cast, skill));
    if (skill.isAttack() && cast.keepsThreat() && threatPercentOf(skill) != 100)
        parts << fill(Tr::tr("%1% threat"), threatPercentOf(skill));
    for (const Impact& impact : skill.impacts)
        parts << describe(impact);
    parts.removeDuplicates();
    return parts.isEmpty() ? Tr::tr("adds nothing") : parts.join(Tr::tr(", "));
}

QString marksText(const Bout& bout, UnitId unit) {
    QStringList marks;
    for (const Mark mark : every<Mark>) {
        if (bout.has(unit, mark))
            marks << labelOf(mark);
    }
    return marks.join(Tr::tr(", "));
}

QString activityOf(const Field& field, UnitId unit) {
    const Body& body = field.body(unit);
    if (!field.stands(unit))
        return Tr::tr("Fainted");
    if (body.phase == Phase::WindUp)
        return fill(Tr::tr("%1: %2"), labelOf(body.phase),
                    field.cast()[unit].skills[body.slot].technique->name);
    return fill(Tr::tr("%1, %2"), body.blocking ? Tr::tr("Blocking") : labelOf(body.phase),
                errandOf(field, unit));
}

QString threatText(const Field& field, UnitId keeper) {
    QStringList threats;
    for (const UnitId other : field.cast().opponentsOf(keeper)) {
        if (field.stands(other) && field.body(keeper).threat[other] > 0)
            threats << fill(Tr::tr("%1: %2"), keyOf(other), field.body(keeper).threat[other]);
    }
    return threats.isEmpty() ? Tr::tr("none") : threats.join(Tr::tr(", "));
}

std::optional<Stance> stanceIn(const Field& field, UnitId unit) {
    const auto* states = dynamic_cast<const ContinuousStates*>(&field);
    return states != nullptr ? std::optional(states->stanceOf(unit)) : std::nullopt;
}

} // namespace tensai::arena
