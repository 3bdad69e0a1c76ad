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
    table_->reserve(likelyPositions(setup, depth), stop);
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
