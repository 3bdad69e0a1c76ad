#include "calc/solver/solve.h"

#include "calc/solver/root.h"

#include <QScopeGuard>

#include <thread>

namespace tensai {
namespace {

/// Clearing a large table would take longer than a shallow search.
std::size_t tableBytesFor(const Setup& setup, const SolveOptions& options) {
    constexpr std::size_t ampleBytesEach = 256;
    return std::min(options.memoryBytes, likelyPositions(setup, options.depth) * ampleBytesEach);
}

/// One call of `solve`.
class Deepening {
public:
    Deepening(const Setup& setup, const State& state, const SolveOptions& options, std::stop_token stop)
        : setup_(setup), state_(state), options_(options), horizon_(setup),
          table_(tableBytesFor(setup, options)), stop_(std::move(stop)) {
        if (options.time)
            deadline_ = std::chrono::steady_clock::now() + *options.time;
    }

    /// One turn deeper than `last`. Throws `Interrupted`.
    Solution deepen(const Solution& last) {
        Solution next{.depth = last.depth + 1};
        table_.reserve(expectedPositions(), stop_);
        together(horizon_, next.depth, [&](Root& root, bool isLeader) {
            const BestPlay play = root.bestPlay(last.mixes);
            const auto matrix = options_.wholeMatrix ? std::optional(root.wholeMatrix()) : std::nullopt;
            if (isLeader)
                next = {.value = play.value, .depth = next.depth, .mixes = play.mixes, .matrix = matrix};
        });
        if (std::abs(next.value) == 1 || next.value == last.value)
            checkWhetherSettled(next, last);
        return next;
    }

private:
    /// Each depth stores about as many times more positions as the last one did.
    std::size_t expectedPositions() {
        const std::uint64_t growth =
            std::clamp<std::uint64_t>(stored_ / std::max<std::uint64_t>(storedBefore_, 1), 4, 32);
        storedBefore_ = stored_;
        return stored_ * growth;
    }

    /// Runs the same task on every thread. The leader's result counts; the others only fill the table for it.
    void together(const Horizon& horizon, int depth, const std::function<void(Root&, bool isLeader)>& task) {
        const auto run = [&](const Allowance& allowance, Signposts* posts, bool isLeader) {
            Explorer explorer(setup_, horizon, table_, allowance, posts);
            Root root(explorer, state_, depth);
            task(root, isLeader);
            if (isLeader)
                work_ += explorer.work();
            stored_ += explorer.positionsStored();
        };
        constexpr std::uint64_t workWorthSharing = 100;
        const int threads = options_.work || work_ < workWorthSharing ? 1 : threadCount(options_.threads);
        Signposts posts{};
        std::vector<std::jthread> helpers;
        for (int helper = 1; helper < threads; ++helper) {
            helpers.emplace_back([&](const std::stop_token& dismissed) {
                try {
                    run({dismissed}, &posts, false);
                } catch (const Interrupted&) {
                    return;
                }
            });
        }
        const auto dismissAll =
            qScopeGuard([&] { std::ranges::for_each(helpers, &std::jthread::request_stop); });
        run(allowanceAt(depth), helpers.empty() ? nullptr : &posts, true);
    }

    Allowance allowanceAt(int depth) const {
        if (depth == 1)
            return {stop_};
        const auto left = [&] { return *options_.work - std::min(work_, *options_.work); };
        return {stop_, deadline_, options_.work ? std::optional(left()) : std::nullopt};
    }

    void checkWhetherSettled(Solution& solution, const Solution& last) {
        solution.settled = std::ranges::all_of(every<Side>, [&](Side side) {
            bool secure = false;
            together(horizon_.lostBy(side), solution.depth, [&](Root& root, bool isLeader) {
                const bool found = root.secures(side, solution.mixes[side], solution.value);
                if (isLeader)
                    secure = found;
            });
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
    std::atomic<std::uint64_t> stored_ = 0;
    std::uint64_t storedBefore_ = 0;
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
