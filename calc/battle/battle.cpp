#include "calc/battle/battle.h"

#include "calc/battle/luck.h"
#include "calc/battle/simulation.h"
#include "calc/rules/turn.h"
#include "model/error.h"
#include "model/formats/command_text.h"
#include "model/text.h"

namespace tensai {
namespace {

Phase phaseAfter(const Setup& setup, const State& state, int turns) {
    if (verdictAfter(setup, state, turns) != Verdict::Undecided)
        return Phase::Over;
    return isReplacementStep(state) ? Phase::Replacement : Phase::Turn;
}

Luck possibleLuck(const Rules& rules, Luck luck) {
    const auto [numerator, denominator] = rules.offBalanceChance;
    for (bool& knocks : luck.knocksOffBalance)
        knocks = numerator == denominator || (knocks && numerator > 0);
    return luck;
}

Luck luckThatCameUp(const Luck& luck, const LuckUsed& used) {
    Luck kept;
    if (used.speedTie)
        kept.winsSpeedTie = luck.winsSpeedTie;
    for (const Side side : every<Side>)
        kept.knocksOffBalance[side] = used.offBalance[side] && luck.knocksOffBalance[side];
    return kept;
}

} // namespace

Battle::Battle(BattleRecord record)
    : record_(std::move(record)),
      setup_(std::make_shared<const Setup>(*record_.pack, openingPosition(*record_.pack, record_.teams))),
      moments_{{setup_->start(), 0, Phase::Leads}} {
    for (Round& round : record_.rounds) {
        try {
            round.luck = play(round);
        } catch (const Error& error) {
            throw error.within(fill(Tr::tr("round %1"), moments_.size()));
        }
    }
    if (record_.conceded) {
        requireGoingOn();
        moments_.back().phase = Phase::Over;
    }
}

BattleStanding Battle::standing() const {
    BattleStanding standing{now().turns, isOver()};
    if (record_.conceded) {
        standing.winner = opponentOf(*record_.conceded);
    } else if (isOver()) {
        const Verdict verdict = verdictAfter(*setup_, now().state, now().turns);
        if (verdict != Verdict::Draw)
            standing.winner = verdict == Verdict::FirstWins ? Side::First : Side::Second;
    }
    return standing;
}

CommandSet Battle::legalCommands(Side side) const {
    CommandSet commands;
    if (now().phase == Phase::Leads)
        commands.addEach(Command::switchTo(0), now().state[side].living);
    else if (!isOver())
        commands = tensai::legalCommands(*setup_, now().state, side);
    return commands;
}

Luck Battle::seededLuck() const {
    // The odd streams are the sparring partner's.
    Dice dice(record_.seed, 2 * record_.rounds.size());
    return drawLuck(setup_->rules(), dice);
}

Battle Battle::after(Commands commands, Luck luck) const {
    Battle next = *this;
    next.record_.rounds.push_back({commands, next.play({commands, luck})});
    return next;
}

Battle Battle::afterConceding(Side side) const {
    requireGoingOn();
    BattleRecord record = record_;
    record.conceded = side;
    return Battle(std::move(record));
}

bool Battle::hasSecrets() const {
    const bool playersLookOn =
        record_.mode == BattleMode::Sparring || record_.mode == BattleMode::SharedScreen;
    return playersLookOn && !record_.openSheets && !isOver();
}

Luck Battle::play(const Round& round) {
    requireGoingOn();
    for (const Side side : every<Side>) {
        if (!legalCommands(side).contains(round.commands[side])) {
            throw Error(fill(Tr::tr("%1 cannot choose %2 at that point."), record_.players[side],
                             quoted(writeCommand(round.commands[side]))));
        }
    }
    Moment next = now();
    const Luck luck = possibleLuck(setup_->rules(), round.luck);
    LuckUsed used;
    if (next.phase == Phase::Leads)
        next.state = withLeads(next.state, round.commands);
    else
        used = resolveTurn(*setup_, next.state, round.commands, luck);
    next.turns += next.phase == Phase::Turn ? 1 : 0;
    next.phase = phaseAfter(*setup_, next.state, next.turns);
    moments_.push_back(next);
    return luckThatCameUp(luck, used);
}

void Battle::requireGoingOn() const {
    if (isOver())
        throw Error(Tr::tr("The battle is already over."));
}

Position openingPosition(const Pack& pack, const PerSide<Team>& teams) {
    return {{freshParty(pack, teams[Side::First].members), freshParty(pack, teams[Side::Second].members)}};
}

State withLeads(State start, Commands leads) {
    for (const Side side : every<Side>)
        start[side].active = leads[side].place();
    return start;
}

} // namespace tensai
