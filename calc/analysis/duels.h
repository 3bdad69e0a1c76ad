#pragma once

#include "calc/analysis/duel_cache.h"
#include "calc/analysis/duellist.h"
#include "calc/parallel.h"
#include "calc/progress.h"

#include <atomic>

namespace tensai {

inline constexpr int usualDuelDepth = 3;

struct DuelOptions {
    int depth = usualDuelDepth;
    int threads = allCores;
    std::stop_token stop;
    DuelCache* cache = &DuelCache::shared();
};

/// A value for each of some members against each of some opponents, from -1 (a sure loss) to +1.
struct DuelTable {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<double> values; ///< Row by row.

    double at(std::size_t row, std::size_t column) const { return values[row * columns + column]; }
    std::span<const double> row(std::size_t row) const {
        return std::span(values).subspan(row * columns, columns);
    }
    std::vector<double> column(std::size_t column) const;
    bool operator==(const DuelTable&) const = default;
};

/// Solves fresh duels of one pack at one depth, each only once. Every analysis goes through one, from one
/// thread at a time. Neither the number of threads nor what the cache holds changes a value.
class Duels {
public:
    using Pair = std::pair<const Duellist*, const Duellist*>;

    /// Gets cells as they are solved, in no fixed order, from one thread at a time.
    using OnCell = std::function<void(std::size_t row, std::size_t column, double value)>;

    explicit Duels(PackPtr pack, DuelOptions options = {});
    ~Duels();
    Duels(const Duels&) = delete;
    Duels& operator=(const Duels&) = delete;

    const PackPtr& pack() const { return pack_; }
    const DuelOptions& options() const { return options_; }

    double value(const Member& first, const Member& second);
    std::vector<double> values(std::span<const Pair> pairs);
    DuelTable table(std::span<const Member> members, std::span<const Member> opponents,
                    const Progress& progress = {}, const OnCell& onCell = {});

    /// The same duels with nobody knocked Off-Balance by luck: several times quicker, and close enough to
    /// screen candidates with, but never to show.
    Duels& rough();

    /// How many duels the cache did not have.
    std::int64_t solved() const { return solved_; }

    /// Runs jobs on its threads. Throws `Stopped`.
    void forEach(std::size_t count, const std::function<void(std::size_t index, int worker)>& job) const;

private:
    struct Worker;

    double valueOf(const Duellist& first, const Duellist& second, int worker);

    PackPtr pack_;
    DuelOptions options_;
    std::uint64_t terms_; // A hash of the rules and the depth.
    std::vector<Worker> workers_;
    std::unique_ptr<Duels> rough_;
    std::atomic<std::int64_t> solved_ = 0;
};

} // namespace tensai
