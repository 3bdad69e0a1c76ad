#include "calc/solver/explorer.h"

#include "calc/rules/outcomes.h"
#include "calc/rules/turn.h"
#include "calc/solver/double_oracle.h"

namespace tensai {

Bounds Explorer::search(const State& state, int depth, Window window) {
    return searchWithin(horizon_.reachOf(state, depth), state, depth, window);
}

Bounds Explorer::search(const State& state, int depth, Commands commands, Window window) {
    const int depthAfter = isReplacementStep(state) ? depth : depth - 1;
    if (depthAfter == 0)
        return Bounds::exactly(lastTurn(state, horizon_.leadOf(state), commands));
    const Outcomes outcomes = outcomesOf(setup_, state, commands);
    std::array<Share, 8> shares;
    std::size_t count = 0;
    for (const Outcome& outcome : outcomes)
        shares[count++] = {outcome.chance, horizon_.reachOf(outcome.after, depthAfter)};
    work_ += count;
    return narrowExpectation(std::span(shares).first(count), window, [&](std::size_t index, Window part) {
        return searchWithin(shares[index].bounds, outcomes.begin()[index].after, depthAfter, part);
    });
}

Bounds Explorer::searchWithin(Bounds reach, const State& state, int depth, Window window) {
    if (reach.answers(window))
        return reach;
    const Table::Key key{fingerprintOf(state), depth, horizon_.kind()};
    auto [known, stored] = table_.find(key);
    known.narrow(reach);
    if (known.answers(window))
        return known;
    if (work_ >= nextCheck_)
        checkAllowance();

    PerSide<CommandSet> legal;
    Commands tryFirst;
    for (const Side side : every<Side>) {
        legal[side] = legalCommands(setup_, state, side);
        const Command hint = stored ? (*stored)[side] : lastBest(state, depth, side);
        tryFirst[side] = legal[side].contains(hint) ? hint : *legal[side].begin();
    }
    const auto cell = [&](Commands commands, Window part) { return search(state, depth, commands, part); };
    DoubleOracle game(legal, tryFirst, reach, cell);
    known = game.solve(known, window);
    for (const Side side : every<Side>)
        lastBest(state, depth, side) = game.best()[side];
    table_.store(key, known, game.best());
    ++stored_;
    return known;
}

/// Being knocked Off-Balance costs no HP until the next turn, so only the coin matters.
[[gnu::flatten]] double Explorer::lastTurn(const State& state, double lead, Commands commands) {
    double total = 0;
    for (const Side winsSpeedTie : every<Side>) {
        ++work_;
        State after = state;
        const bool tied = resolveTurn(setup_, after, commands, {winsSpeedTie}).speedTie;
        total += horizon_.valueAfter(state, lead, after);
        if (!tied)
            return total;
    }
    return total / 2;
}

Command& Explorer::lastBest(const State& state, int depth, Side side) {
    return lastBest_[depth % lastBest_.size()][state[Side::First].active][state[Side::Second].active][side];
}

void Explorer::checkAllowance() {
    constexpr std::uint64_t turnsBetweenChecks = 512;
    nextCheck_ = work_ + turnsBetweenChecks;
    if (allowance_.stop.stop_requested() || (allowance_.work && work_ >= *allowance_.work) ||
        (allowance_.deadline && std::chrono::steady_clock::now() >= *allowance_.deadline))
        throw Interrupted{};
}

} // namespace tensai
