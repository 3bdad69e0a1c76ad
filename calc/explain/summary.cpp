#include "calc/explain/summary.h"

#include "calc/explain/phrases.h"
#include "model/text.h"

namespace tensai {
namespace {

QString deedOf(const QString& name, const Course& course, Side side, const Rules& rules) {
    const Part& part = course.parts[side];
    if (part.skipped)
        return fill(Tr::tr("%1 is %2"), name, skipText(*part.skipped));
    if (!part.strike)
        return {};
    switch (part.strike->landing) {
    case Landing::Nothing: return fill(Tr::tr("%1 is blocked"), name);
    case Landing::Absorbed: return fill(Tr::tr("the attack of %1 is absorbed"), name);
    default: break;
    }
    if (part.strike->pairing == Pairing::Neutral)
        return fill(Tr::tr("%1 deals %2"), name, strikeText(course, side));
    return fill(Tr::tr("%1 deals %2 at %3 damage"), name, strikeText(course, side),
                pairingText(part.strike->pairing, rules));
}

QString fateOf(const QString& name, const Part& part) {
    if (part.knockedOut())
        return part.skipped == event::SkipReason::Fainted ? QString()
                                                          : fill(Tr::tr("%1 is knocked out"), name);
    QStringList effects;
    for (const Event& effect : part.effects)
        effects << effectText(effect);
    return effects.isEmpty() ? QString() : fill(Tr::tr("%1 gets %2"), name, listed(effects));
}

} // namespace

QString courseSummary(const Naming& naming, const Course& course) {
    const Side first = course.order ? course.order->side : Side::First;
    QStringList clauses;
    for (const Side side : {first, opponentOf(first)})
        clauses << deedOf(naming.active(course.after, side), course, side, naming.setup().rules());
    for (const Side side : {opponentOf(first), first})
        clauses << fateOf(naming.active(course.after, side), course.parts[side]);
    clauses.removeAll(QString());
    return clauses.isEmpty() ? Tr::tr("nobody is hurt") : clauses.join("; ");
}

QString cellSummary(const Naming& naming, const State& state, const Cell& cell) {
    PerSide<QString> picks;
    for (const Side side : every<Side>)
        picks[side] = fill(Tr::tr("%1 [%2]"), naming.active(state, side),
                           naming.command(state, side, cell.commands[side]));
    const QString outcome = cell.courses.size() == 1 ? courseSummary(naming, cell.courses.front())
                                                     : fill(Tr::tr("a speed tie, so either %1, or %2"),
                                                            courseSummary(naming, cell.courses.front()),
                                                            courseSummary(naming, cell.courses.back()));
    return fill(Tr::tr("%1 against %2: %3."), picks[Side::First], picks[Side::Second], outcome);
}

} // namespace tensai
