#pragma once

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

/// Which parts of the tree some thread is in, so that the others can do something else first.
class Signposts {
public:
    /// Stands while it lives. A lost or stale one costs only time.
    class Post {
    public:
        Post(Signposts& posts, std::uint64_t place) : slot_(posts.slotOf(place)) {
            slot_.store(place, std::memory_order_relaxed);
        }
        ~Post() { slot_.store(0, std::memory_order_relaxed); }
        Post(const Post&) = delete;
        Post& operator=(const Post&) = delete;

    private:
        std::atomic<std::uint64_t>& slot_;
    };

    bool standsAt(std::uint64_t place) { return slotOf(place).load(std::memory_order_relaxed) == place; }

private:
    std::atomic<std::uint64_t>& slotOf(std::uint64_t place) { return slots_[place % slots_.size()]; }

    std::array<std::atomic<std::uint64_t>, 1024> slots_{};
};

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

    const Setup& setup() const { return setup_; }
    Signposts* signposts() const { return signposts_; }

    /// How many turns it has resolved.
    std::uint64_t work() const { return work_; }
    std::uint64_t positionsStored() const { return stored_; }

private:
    Bounds searchWithin(Bounds reach, const State& state, int depth, Window window);
    double lastTurn(const State& state, double lead, Commands commands);
    Command& lastBest(const State& state, int depth, Side side);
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

} // namespace tensai
