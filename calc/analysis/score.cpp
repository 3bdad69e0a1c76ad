#include "calc/analysis/score.h"

#include <algorithm>
#include <numeric>

namespace tensai {

double scoreAgainst(std::span<const double> values) {
    std::array<double, teamSize> bestFirst{};
    bestFirst.fill(-1);
    std::ranges::partial_sort_copy(values, bestFirst, std::greater());
    double score = 0;
    for (std::size_t rank = 0; rank < bestFirst.size(); ++rank) {
        const double value = bestFirst[rank];
        score += answerWeights[rank] * (evenShare + value * (value < 0 ? evenShare : 1 - evenShare));
    }
    return score;
}

double scoreOf(const DuelTable& table) {
    std::vector<double> scores(table.columns);
    for (std::size_t column = 0; column < table.columns; ++column)
        scores[column] = scoreAgainst(table.column(column));
    return meanOf(scores);
}

Place bestAnswerTo(const DuelTable& table, std::size_t opponent) {
    const std::vector<double> values = table.column(opponent);
    return static_cast<Place>(std::ranges::max_element(values) - values.begin());
}

std::vector<double> bestAnswers(const DuelTable& table) {
    std::vector<double> best(table.columns, -1);
    for (std::size_t row = 0; row < table.rows; ++row)
        std::ranges::transform(best, table.row(row), best.begin(), std::ranges::max);
    return best;
}

double meanOf(std::span<const double> values) {
    return values.empty()
               ? 0
               : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

} // namespace tensai
