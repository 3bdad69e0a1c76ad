#pragma once

#include "calc/solver/value.h"

#include <memory>
#include <stop_token>

namespace tensai {

class Table;

/// Exact values, one after another, on the calling thread. Keep one for each thread and use it for any number
/// of battles: a call allocates nothing, and its answer owes nothing to the calls before. For mixes, see
/// `solve`.
class Search {
public:
    static constexpr std::size_t defaultMemory = std::size_t{16} << 20U;

    /// It touches only as much of `memoryBytes` as its searches call for.
    explicit Search(std::size_t memoryBytes = defaultMemory);
    Search(Search&&) noexcept;
    Search& operator=(Search&&) noexcept;
    ~Search();

    /// The first side's value, looking 0 to `maxDepth` turns ahead.
    double value(const Setup& setup, const State& state, int depth);
    double value(const Setup& setup, int depth) { return value(setup, setup.start(), depth); }

    /// None if it is stopped first.
    std::optional<double> value(const Setup& setup, const State& state, int depth,
                                const std::stop_token& stop);

    /// How many turns all its calls have resolved.
    std::uint64_t work() const { return work_; }

private:
    std::unique_ptr<Table> table_;
    std::uint64_t work_ = 0;
};

} // namespace tensai
