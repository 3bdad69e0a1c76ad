#include "calc/analysis/score.h"

#include <algorithm>
#include <numeric>

namespace tensai {

double scoreAgainst(std::span<const double> values) {
    std::array<double, teamSize> bestFirst{};
    bestFirst.fill(-1);
    std::ranges::partial_sort_copy(values, bestFirst, std::greater());
    double score = 0;
    for (std::size_t rank = 0; rank < bestFirst.size(); ++rank)
        score += answerWeights[rank] * (bestFirst[rank] + 1) / 2;
    return score;
}

double scoreOf(const DuelTable& table) {
    std::vector<double> scores(table.columns);
    for (std::size_t column = 0; column < table.columns; ++column)
        scores[column] = scoreAgainst(table.column(column));
    return meanOf(scores);
}

double meanOf(std::span<const double> values) {
    return values.empty()
               ? 0
               : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

} // namespace tensai
