#include "calc/solver/explorer.h"

#include "calc/rules/luck_walk.h"
#include "calc/solver/double_oracle.h"

#include <cmath>

namespace tensai {
namespace {

/// Below this, a position is solved sooner than threads could agree on who does what.
constexpr int leastDepthToShare = 3;

/// The cells of the last turn that a search looks at.
struct LastTurnCells {
    static constexpr bool alwaysExact = true;

    Explorer& explorer;
    const State& state;
    double lead;

    Bounds search(Commands commands, Window /*window*/) const {
        return Bounds::exactly(explorer.lastTurn(state, lead, commands));
    }
};

/// A new weapon is of no use before the next turn, so on the last one its trade is as good as a rest.
CommandSet withoutWeaponTrades(CommandSet commands) {
    CommandSet trades;
    trades.addEach(Command::tradeWeapon(0), only(teamSize) - 1U);
    return without(commands, trades);
}

/// Room for a state that costs nothing until it is used.
union StateRoom {
    StateRoom() {} // NOLINT(modernize-use-equals-default): that one would be deleted.
    State state;
};

} // namespace

std::size_t likelyPositions(const Setup& setup, int depth) {
    const int members = std::max(setup[Side::First].size(), setup[Side::Second].size());
    return static_cast<std::size_t>(std::min(8 * std::pow(4 + 2 * members, depth), 1e9));
}

Bounds Explorer::search(const State& state, int depth, Window window) {
    return searchWithin(horizon_.reachOf(state, depth), state, {fingerprintOf(state), depth, horizon_.kind()},
                        window);
}

Bounds Explorer::search(const State& state, int depth, Commands commands, Window window) {
    const int depthAfter = isReplacementStep(state) ? depth : depth - 1;
    if (depthAfter == 0)
        return Bounds::exactly(lastTurn(state, horizon_.leadOf(state), commands));

    std::array<StateRoom, maxOutcomes> afters;
    std::array<Table::Key, maxOutcomes> keys;
    std::array<Bounds, maxOutcomes> reaches;
    std::array<Share, maxOutcomes> shares;
    std::size_t count = 0;
    forEachOutcome(setup_, state, commands, [&](double chance, Luck luck, const State& after) {
        keys[count] = {fingerprintOf(after), depthAfter, horizon_.kind()};
        table_.prefetch(keys[count]);
        std::construct_at(&afters[count].state, after);
        const double lead = horizon_.leadOf(after);
        reaches[count] = horizon_.reachOf(after, depthAfter);
        shares[count] = {chance, reaches[count], horizon_.guessAfter(lead, luck)};
        ++count;
    });
    work_ += count;
    const auto searchOutcome = [&](std::size_t index, Window part) {
        return searchWithin(reaches[index], afters[index].state, keys[index], part);
    };
    return Expectation(std::span(shares).first(count), searchOutcome).narrowTo(window);
}

double Explorer::guess(const State& state, Commands commands) {
    return lastTurn(state, horizon_.leadOf(state), commands);
}

/// Being knocked Off-Balance costs no HP until the next turn, so only the coin matters.
[[gnu::flatten]] double Explorer::lastTurn(const State& state, double lead, Commands commands) {
    double total = 0;
    for (Side winsSpeedTie = Side::First;; winsSpeedTie = Side::Second) {
        ++work_;
        State after = state;
        const bool tied = resolveTurn(setup_, after, commands, {winsSpeedTie}).speedTie;
        total += horizon_.valueAfter(state, lead, after);
        if (!tied || winsSpeedTie == Side::Second)
            return tied ? total / 2 : total;
    }
}

Fork Explorer::forkAt(const State& state, int depth) const {
    return {signposts_, fingerprintOf(state).main + (static_cast<std::uint64_t>(depth) << 32U)};
}

Bounds Explorer::searchWithin(Bounds reach, const State& state, const Table::Key& key, Window window) {
    const int depth = key.depth;
    auto [known, stored] = table_.find(key);
    known.narrow(reach);
    if (known.answers(window))
        return known;
    if (work_ >= nextCheck_)
        checkAllowance();

    const bool isLastTurn = depth == 1 && !isReplacementStep(state);
    Commands& lastBest =
        lastBest_[depth % lastBest_.size()][state[Side::First].active][state[Side::Second].active];
    Commands best = stored.value_or(lastBest);
    PerSide<CommandSet> legal;
    for (const Side side : every<Side>) {
        legal[side] = legalCommands(setup_, state, side);
        if (isLastTurn)
            legal[side] = withoutWeaponTrades(legal[side]);
        if (!legal[side].contains(best[side]))
            best[side] = *legal[side].begin();
    }
    const auto solveWith = [&](auto source, Fork fork) {
        DoubleOracle game(source, reach, legal, best, fork);
        known = game.solve(known, window);
        best = game.best();
    };
    if (isLastTurn)
        solveWith(LastTurnCells{*this, state, horizon_.leadOf(state)}, {});
    else
        solveWith(SearchedCells{*this, state, depth},
                  depth >= leastDepthToShare ? forkAt(state, depth) : Fork());
    lastBest = best;
    table_.store(key, known, best);
    ++stored_;
    return known;
}

void Explorer::checkAllowance() {
    constexpr std::uint64_t turnsBetweenChecks = 512;
    nextCheck_ = work_ + turnsBetweenChecks;
    if (allowance_.stop.stop_requested() || (allowance_.work && work_ >= *allowance_.work) ||
        (allowance_.deadline && std::chrono::steady_clock::now() >= *allowance_.deadline))
        throw Interrupted{};
}

} // namespace tensai
