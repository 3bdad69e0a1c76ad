#include "calc/explain/outlook.h"

#include "calc/explain/phrases.h"
#include "model/text.h"

namespace tensai {
namespace {

QString countText(const KnockoutCount& count, const QString& opponent) {
    QString when = counted(count.turns, Tr::tr("this turn"), Tr::tr("in %1 turns"));
    if (count.rests == 0)
        return when;
    return fill(Tr::tr("%1 (%2 must rest %3)"), when, opponent,
                counted(count.rests, Tr::tr("once"), Tr::tr("%1 times")));
}

} // namespace

QString repetitionText(const Naming& naming, const Repetition& repetition) {
    const State& end = repetition.end;
    QStringList sentences;
    for (const Side side : {Side::Second, Side::First}) {
        if (const auto& count = repetition.falls[side]) {
            sentences << fill(Tr::tr("%1 is knocked out %2."), naming.active(end, side),
                              countText(*count, naming.active(end, opponentOf(side))));
        }
    }
    if (sentences.isEmpty())
        return fill(Tr::tr("Nobody is knocked out within %1 turns."), Repetition::turnLimit);
    for (const Side side : every<Side>) {
        if (repetition.falls[side])
            continue;
        const QString& name = naming.active(end, side);
        const int hp = end[side].hp[end[side].active];
        if (const auto& count = repetition.wouldFall[side])
            sentences << fill(Tr::tr("%1 is left with %2 HP; knocking it out would take %3."), name, hp,
                              counted(count->turns, Tr::tr("1 turn"), Tr::tr("%1 turns")));
        else
            sentences << fill(Tr::tr("%1 is left with %2 HP."), name, hp);
    }
    return sentences.join(' ');
}

QString waitText(std::optional<int> turns) {
    if (!turns)
        return Tr::tr("never");
    return *turns == 0 ? Tr::tr("now") : counted(*turns, Tr::tr("next turn"), Tr::tr("in %1 turns"));
}

QString readinessText(const Readiness& readiness) {
    if (!readiness.resting)
        return Tr::tr("never ready");
    if (readiness.resting == readiness.otherwise)
        return fill(Tr::tr("ready %1"), waitText(readiness.resting));
    return fill(Tr::tr("ready %1 if it rests, else %2"), waitText(readiness.resting),
                waitText(readiness.otherwise));
}

QString openingText(const Naming& naming, const Opening& opening) {
    const QString& name = naming.active(opening.state, opening.victim);
    QStringList statuses;
    for (const Status status : {Status::Juggled, Status::OffBalance}) {
        if (opening.state[opening.victim].statuses[status] == 1)
            statuses << labelOf(status);
    }
    if (!opening.byLuck)
        return fill(Tr::tr("%1 is %2"), name, listed(statuses));
    return fill(Tr::tr("%1 is %2 by luck (%3)"), name, listed(statuses),
                chanceText(naming.setup().rules().offBalanceChance));
}

QString escapeText(const Answer& answer, Side victim) {
    const Part& attacker = answer.course.parts[opponentOf(victim)];
    const auto guard = [&] { return labelOf(*answer.course.parts[victim].guard); };
    switch (answer.escape) {
    case Escape::None: return {};
    case Escape::Counter: return fill(Tr::tr("%1 counters it"), guard());
    case Escape::Stance:
    case Escape::StanceSwitch: return fill(Tr::tr("%1 stance"), guard());
    case Escape::Switch: return Tr::tr("an ordinary hit");
    case Escape::Preempt: break;
    }
    const QString first = answer.needsToss ? Tr::tr("if it wins the toss") : Tr::tr("goes first");
    return attacker.skipped ? fill(Tr::tr("%1: attacker %2"), first, skipText(*attacker.skipped)) : first;
}

QString wayOutCost(const Setup& setup, const Opening& opening, Command command) {
    if (const ReadyMove* move = moveOf(setup, opening.state, opening.victim, command))
        return costText(*move);
    const SideState& victim = opening.state[opening.victim];
    QStringList losses{Tr::tr("the turn")};
    if (command.isSwitch() && std::ranges::any_of(victim.stages, [](int stage) { return stage > 0; }))
        losses << Tr::tr("its raised stats");
    if (command.isSwitch() && victim.decoy > 0)
        losses << Tr::tr("its decoy");
    return listed(losses);
}

} // namespace tensai
