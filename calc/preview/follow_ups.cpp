#include "calc/preview/follow_ups.h"

#include "calc/rules/commands.h"

namespace tensai {
namespace {

bool isOpen(const State& state, Side victim) {
    const auto& statuses = state[victim].statuses;
    return !isReplacementStep(state) && (statuses[Status::OffBalance] == 1 || statuses[Status::Juggled] == 1);
}

Escape escapeIn(const Course& course, Side victim, Command answer, bool attacks, const Strike& unguarded) {
    const auto& strike = course.parts[opponentOf(victim)].strike;
    const bool guarded = strike && !isEffective(strike->pairing);
    if (answer.isSwitch())
        return guarded ? Escape::StanceSwitch : Escape::Switch;
    if (guarded)
        return attacks ? Escape::Counter : Escape::Stance;
    const bool softened =
        unguarded.landing == Landing::Target && course.damageBy(opponentOf(victim)) < unguarded.damage;
    return softened && course.order && course.order->side == victim ? Escape::Preempt : Escape::None;
}

Answer answerTo(const Setup& setup, const Opening& opening, const FollowUp& followUp, Command command) {
    const Side victim = opening.victim;
    Commands commands;
    commands[victim] = command;
    commands[opponentOf(victim)] = followUp.choice.command;
    const ReadyMove* move = moveOf(setup, opening.state, victim, command);
    const auto answerWhen = [&](Side winsTie) {
        Answer answer{.course = courseOf(setup, opening.state, commands, {.winsSpeedTie = winsTie})};
        answer.escape = escapeIn(answer.course, victim, command, move != nullptr && move->action,
                                 followUp.unguarded.strike);
        return answer;
    };
    Answer unlucky = answerWhen(opponentOf(victim));
    if (unlucky.escape != Escape::None || !unlucky.course.isSpeedTie())
        return unlucky;
    Answer lucky = answerWhen(victim);
    lucky.needsToss = true;
    return lucky.escape != Escape::None ? lucky : unlucky;
}

} // namespace

std::vector<Opening> openingsAfter(const Setup& setup, const State& state, Commands commands,
                                   const Course& course) {
    std::vector<Opening> openings;
    for (const Side victim : {Side::Second, Side::First}) {
        if (isOpen(course.after, victim))
            openings.push_back({victim, false, course.after});
    }
    for (const Side knocked : {Side::Second, Side::First}) {
        if (course.parts[knocked].offBalanceChance == 0)
            continue;
        Luck luck = course.luck;
        luck.knocksOffBalance[opponentOf(knocked)] = true;
        const State after = courseOf(setup, state, commands, luck).after;
        // Whoever is knocked may pass it on later in the turn.
        for (const Side victim : every<Side>) {
            const Opening opening{victim, true, after};
            if (isOpen(after, victim) && after[victim].statuses != course.after[victim].statuses &&
                std::ranges::count(openings, opening) == 0)
                openings.push_back(opening);
        }
    }
    return openings;
}

FollowUps followUpsOf(const Setup& setup, const Opening& opening) {
    const State& state = opening.state;
    const Side attacker = opponentOf(opening.victim);
    FollowUps followUps;
    for (const CommandChoice& choice : choicesOf(setup, state, attacker, Trades::Hidden)) {
        if (const ReadyMove* move = moveOf(setup, state, attacker, choice.command); move && move->action)
            followUps.attacks.push_back({choice, strikeAgainst(setup, state, attacker, *move, std::nullopt)});
    }
    for (const Command command : legalCommands(setup, state, opening.victim)) {
        // To the follow-up a weapon trade is just another rest.
        if (command.kind() == CommandKind::TradeWeapon)
            continue;
        WayOut way{command};
        for (const FollowUp& followUp : followUps.attacks) {
            way.answers.push_back(followUp.choice.hindrance
                                      ? std::nullopt
                                      : std::optional(answerTo(setup, opening, followUp, command)));
        }
        const auto helps = [](const auto& answer) { return answer && answer->escape != Escape::None; };
        const auto damages = [&](const WayOut& of) {
            std::vector<int> taken;
            taken.reserve(of.answers.size());
            for (const auto& answer : of.answers)
                taken.push_back(answer ? answer->course.damageBy(attacker) : 0);
            return taken;
        };
        const auto rest = std::ranges::find(followUps.waysOut, Command::rest(), &WayOut::command);
        const bool likeRest =
            command.isTrade() && rest != followUps.waysOut.end() && damages(*rest) == damages(way);
        if (std::ranges::any_of(way.answers, helps) && !likeRest)
            followUps.waysOut.push_back(std::move(way));
    }
    return followUps;
}

} // namespace tensai
