#include "calc/solver/search.h"

#include "calc/solver/explorer.h"

namespace tensai {

Search::Search(std::size_t memoryBytes) : table_(std::make_unique<Table>(memoryBytes)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

double Search::value(const Setup& setup, const State& state, int depth) {
    return *value(setup, state, depth, {});
}

std::optional<double> Search::value(const Setup& setup, const State& state, int depth,
                                    const std::stop_token& stop) {
    if (depth == 0)
        return roundedValue(standingValue(setup, state));
    table_->clear();
    // Each turn ahead multiplies the positions met by about as many as a side has commands.
    const auto branching =
        static_cast<std::size_t>(2 + 2 * std::max(setup[Side::First].size(), setup[Side::Second].size()));
    std::size_t positions = 16;
    for (int turn = 0; turn < depth && positions < std::size_t{1} << 32U; ++turn)
        positions *= branching;
    table_->reserve(positions);
    Explorer explorer(setup, Horizon(setup), *table_, {stop});
    std::optional<double> value;
    try {
        value = roundedValue(explorer.search(state, depth, Window{}).low);
    } catch (const Interrupted&) {
        value = std::nullopt;
    }
    work_ += explorer.work();
    return value;
}

} // namespace tensai
