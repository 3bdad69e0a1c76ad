#pragma once

#include "calc/solver/fork.h"
#include "calc/solver/horizon.h"
#include "calc/solver/table.h"

#include <chrono>

namespace tensai {

/// Thrown through a search that must end now. All that it has stored stays true.
struct Interrupted {};

/// When a search must end.
struct Allowance {
    std::stop_token stop;
    std::optional<std::chrono::steady_clock::time_point> deadline;
    std::optional<std::uint64_t> work;
};

/// Roughly how many positions a search will store: each turn multiplies them, by more for larger teams.
std::size_t likelyPositions(const Setup& setup, int depth);

/// One thread's walk through the tree of a battle.
class Explorer {
public:
    /// `signposts` is for when other threads share the table.
    Explorer(const Setup& setup, const Horizon& horizon, Table& table, Allowance allowance,
             Signposts* signposts = nullptr)
        : setup_(setup), horizon_(horizon), table_(table), allowance_(std::move(allowance)),
          signposts_(signposts) {}

    /// Bounds on a position's value that answer `window`. `depth` is at least 1, here and below.
    Bounds search(const State& state, int depth, Window window);

    /// The same for the expected value of two commands in a position.
    Bounds search(const State& state, int depth, Commands commands, Window window);

    /// The value of two commands if the search ends with them. `lead` is the position's lead in health.
    double lastTurn(const State& state, double lead, Commands commands);

    /// A cheap idea of their value at any depth.
    double guess(const State& state, Commands commands);

    Fork forkAt(const State& state, int depth) const;
    const Setup& setup() const { return setup_; }

    /// How many turns it has resolved.
    std::uint64_t work() const { return work_; }
    std::uint64_t positionsStored() const { return stored_; }

private:
    Bounds searchWithin(Bounds reach, const State& state, const Table::Key& key, Window window);
    void checkAllowance();

    const Setup& setup_;
    Horizon horizon_;
    Table& table_;
    Allowance allowance_;
    Signposts* signposts_;
    std::uint64_t work_ = 0;
    std::uint64_t nextCheck_ = 0;
    std::uint64_t stored_ = 0;
    std::array<PerPlace<PerPlace<Commands>>, 4> lastBest_{};
};

/// The cells of a turn, for `Cells`.
struct SearchedCells {
    static constexpr bool alwaysExact = false;

    Explorer& explorer;
    const State& state;
    int depth;

    Bounds search(Commands commands, Window window) const {
        return explorer.search(state, depth, commands, window);
    }
    double guess(Commands commands) const { return explorer.guess(state, commands); }
};

} // namespace tensai
