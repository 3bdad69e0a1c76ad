#pragma once

#include "calc/parallel.h"
#include "calc/solver/mix.h"

#include <chrono>

namespace tensai {

struct SolveOptions {
    static constexpr std::size_t defaultMemory = std::size_t{256} << 20U;

    int depth = maxDepth; ///< From 1 to `maxDepth`.

    /// The answer is that of the last depth finished in time. Depth 1 always finishes, here and with `work`.
    std::optional<std::chrono::milliseconds> time;

    /// The same, counted in turns resolved (some ten million a second), so that it is the same on any
    /// machine. Such a search runs on one thread.
    std::optional<std::uint64_t> work;

    int threads = allCores;
    std::size_t memoryBytes = defaultMemory; ///< A cap: memory is touched only as needed.
    bool wholeMatrix = false;                ///< Takes several times as long.
};

struct ForcedWin {
    Side winner{};
    int turns = 0; ///< At most, whatever the opponent and luck do. 0 if the battle is over.

    bool operator==(const ForcedWin&) const = default;
};

/// The same position and depth always give the same, on any number of threads.
struct Solution {
    double value = 0; ///< For the first side.
    int depth = 0;    ///< How many turns ahead were searched.

    /// Empty if the battle is over. In a forced win, the quickest way to it and the best try at holding out.
    PerSide<Mix> mixes;
    std::optional<ForcedWin> forcedWin;
    bool settled = false; ///< The value and the mixes hold at every greater depth too.

    /// Each pair's value at this depth, if asked for.
    std::optional<CommandMatrix> matrix;

    bool operator==(const Solution&) const = default;
};

/// Looks one turn further ahead at a time, until a limit is reached or the answer is settled, and returns the
/// last answer. `onDepth` gets each in turn, on the calling thread. A stop ends it within milliseconds; if no
/// depth was finished by then, the answer has depth 0, the standing value and no mixes.
Solution solve(const Setup& setup, const State& state, const SolveOptions& options,
               const std::stop_token& stop = {}, const std::function<void(const Solution&)>& onDepth = {});

} // namespace tensai
