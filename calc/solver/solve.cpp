#include "calc/solver/solve.h"

#include "calc/solver/root.h"

namespace tensai {
namespace {

/// One call of `solve`.
class Deepening {
public:
    Deepening(const Setup& setup, const State& state, const SolveOptions& options,
              const std::stop_token& stop)
        : setup_(setup), state_(state), options_(options), horizon_(setup), table_(options.memoryBytes),
          stop_(stop) {
        if (options.time)
            deadline_ = std::chrono::steady_clock::now() + *options.time;
    }

    /// One turn deeper than `last`. Throws `Interrupted`.
    Solution deepen(const Solution& last) {
        Solution next{.depth = last.depth + 1};
        Explorer explorer(setup_, horizon_, table_, allowanceAt(next.depth));
        Root root(explorer, state_, next.depth);
        const BestPlay play = root.bestPlay(last.mixes);
        next.value = play.value;
        next.mixes = play.mixes;
        if (options_.wholeMatrix)
            next.matrix = root.wholeMatrix();
        work_ += explorer.work();
        table_.reserve(explorer.positionsStored() * 16, stop_);
        if (std::abs(next.value) == 1 || next.value == last.value)
            checkWhetherSettled(next, last);
        return next;
    }

private:
    Allowance allowanceAt(int depth) const {
        if (depth == 1)
            return {stop_};
        const auto left = [&] { return *options_.work - std::min(work_, *options_.work); };
        return {stop_, deadline_, options_.work ? std::optional(left()) : std::nullopt};
    }

    void checkWhetherSettled(Solution& solution, const Solution& last) {
        solution.settled = std::ranges::all_of(every<Side>, [&](Side side) {
            Explorer explorer(setup_, horizon_.lostBy(side), table_, allowanceAt(solution.depth));
            const bool secure =
                Root(explorer, state_, solution.depth).secures(side, solution.mixes[side], solution.value);
            work_ += explorer.work();
            return secure;
        });
        if (!solution.settled || std::abs(solution.value) < 1)
            return;
        const Side winner = solution.value > 0 ? Side::First : Side::Second;
        solution.forcedWin = {winner, solution.depth};
        // All commands lose alike now, so the loser keeps those that did best while there was hope.
        if (last.depth > 0)
            solution.mixes[opponentOf(winner)] = last.mixes[opponentOf(winner)];
    }

    const Setup& setup_;
    const State& state_;
    const SolveOptions& options_;
    Horizon horizon_;
    Table table_;
    std::stop_token stop_;
    std::optional<std::chrono::steady_clock::time_point> deadline_;
    std::uint64_t work_ = 0;
};

} // namespace

Solution solve(const Setup& setup, const State& state, const SolveOptions& options,
               const std::stop_token& stop, const std::function<void(const Solution&)>& onDepth) {
    Solution solution{.value = roundedValue(standingValue(setup, state)), .settled = isOver(state)};
    if (solution.settled) {
        if (solution.value != 0)
            solution.forcedWin = {solution.value > 0 ? Side::First : Side::Second, 0};
        if (onDepth)
            onDepth(solution);
        return solution;
    }
    Deepening deepening(setup, state, options, stop);
    while (solution.depth < options.depth && !solution.settled && !stop.stop_requested()) {
        try {
            solution = deepening.deepen(solution);
        } catch (const Interrupted&) {
            break;
        }
        if (onDepth)
            onDepth(solution);
    }
    return solution;
}

} // namespace tensai
