#include "calc/battle/simulation.h"

#include "calc/battle/luck.h"
#include "calc/rules/turn.h"
#include "calc/solver/bounds.h"
#include "calc/solver/value.h"

#include <mutex>

namespace tensai {

Verdict verdictAfter(const Setup& setup, const State& state, int turns) {
    if (isOver(state) || turns < setup.rules().turnLimit)
        return verdictOf(state);
    const double lead = standingValue(setup, state);
    if (std::abs(lead) <= roundingNoise)
        return Verdict::Draw;
    return lead > 0 ? Verdict::FirstWins : Verdict::SecondWins;
}

[[gnu::flatten]] BattleResult playBattle(const Setup& setup, PerSide<Player*> players, Dice& dice) {
    State state = setup.start();
    BattleResult result;
    while ((result.verdict = verdictAfter(setup, state, result.turns)) == Verdict::Undecided) {
        Commands commands;
        for (const Side side : every<Side>)
            commands[side] = players[side]->choose(setup, state, side, dice);
        result.turns += isReplacementStep(state) ? 0 : 1;
        resolveTurn(setup, state, commands, drawLuck(setup.rules(), dice));
    }
    result.ranOutOfTime = !isOver(state);
    return result;
}

void Tally::add(BattleResult result) {
    ++battles;
    turns += result.turns;
    squaredTurns += std::int64_t{result.turns} * result.turns;
    outOfTime += result.ranOutOfTime ? 1 : 0;
    if (result.verdict == Verdict::Draw)
        ++draws;
    else
        ++wins[result.verdict == Verdict::FirstWins ? Side::First : Side::Second];
}

Tally& Tally::operator+=(const Tally& other) {
    battles += other.battles;
    turns += other.turns;
    draws += other.draws;
    squaredTurns += other.squaredTurns;
    outOfTime += other.outOfTime;
    for (const Side side : every<Side>)
        wins[side] += other.wins[side];
    return *this;
}

Tally tallyBattles(const SimulationOptions& options, const std::stop_token& stop,
                   const std::function<BattleRunner()>& makeRunner) {
    // Enough batches to keep every thread busy to the end, and few enough to cost nothing.
    constexpr std::int64_t mostBatches = 1024;
    const std::int64_t batches = std::min(options.battles, mostBatches);
    Tally total;
    std::mutex adding;
    parallelFor(batches, options.threads, stop, [&](std::size_t batch, int /*worker*/) {
        const BattleRunner run = makeRunner();
        Tally tally;
        for (std::int64_t battle = batch; battle < options.battles && !stop.stop_requested();
             battle += batches) {
            Dice dice(options.seed, options.firstBattle + battle);
            tally.add(run(dice));
        }
        const std::scoped_lock lock(adding);
        total += tally;
    });
    return total;
}

Tally simulate(const Setup& setup, const SimulationOptions& options, const std::stop_token& stop) {
    return tallyBattles(options, stop, [&] {
        const std::shared_ptr<Player> first = makePlayer(options.players[Side::First]);
        const std::shared_ptr<Player> second = makePlayer(options.players[Side::Second]);
        return [&setup, first, second](Dice& dice) {
            return playBattle(setup, {first.get(), second.get()}, dice);
        };
    });
}

} // namespace tensai
