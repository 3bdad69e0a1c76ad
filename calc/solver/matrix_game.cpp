#include "calc/solver/matrix_game.h"

#include "calc/solver/simplex.h"

#include <QVarLengthArray>

namespace tensai {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double finestNoise = 1e-14;

/// What a look at each cell tells.
struct Survey {
    double lowest = infinity;
    double highest = -infinity;
    double floor = -infinity;  ///< What the safest row is sure of.
    double ceiling = infinity; ///< What the safest column gives away at most.
    int safestRow = 0;
    int safestColumn = 0;
};

Survey surveyOf(MatrixView game) {
    Survey survey;
    for (int row = 0; row < game.rows; ++row) {
        double worst = game(row, 0);
        for (int column = 1; column < game.columns; ++column)
            worst = std::min(worst, game(row, column));
        survey.safestRow = worst > survey.floor ? row : survey.safestRow;
        survey.floor = std::max(survey.floor, worst);
        survey.lowest = std::min(survey.lowest, worst);
    }
    for (int column = 0; column < game.columns; ++column) {
        double worst = game(0, column);
        for (int row = 1; row < game.rows; ++row)
            worst = std::max(worst, game(row, column));
        survey.safestColumn = worst < survey.ceiling ? column : survey.safestColumn;
        survey.ceiling = std::min(survey.ceiling, worst);
        survey.highest = std::max(survey.highest, worst);
    }
    return survey;
}

/// Whether neither mix can be exploited by more than `slack`.
bool mixesHold(MatrixView game, double value, double slack, std::span<const double> rowMix,
               std::span<const double> columnMix) {
    bool hold = true;
    for (int row = 0; row < game.rows; ++row) {
        double gain = 0;
        for (int column = 0; column < game.columns; ++column)
            gain += game(row, column) * columnMix[column];
        hold &= gain <= value + slack;
    }
    for (int column = 0; column < game.columns; ++column) {
        double gain = 0;
        for (int row = 0; row < game.rows; ++row)
            gain += game(row, column) * rowMix[row];
        hold &= gain >= value - slack;
    }
    return hold;
}

/// Of a game without a saddle point.
double solveTwoByTwo(MatrixView game, std::span<double> rowMix, std::span<double> columnMix) {
    const double top = game(0, 0) - game(0, 1);
    const double bottom = game(1, 1) - game(1, 0);
    const double scale = 1 / (top + bottom);
    rowMix[0] = bottom * scale;
    rowMix[1] = top * scale;
    columnMix[0] = (game(1, 1) - game(0, 1)) * scale;
    columnMix[1] = (game(0, 0) - game(1, 0)) * scale;
    return game(0, 1) + columnMix[0] * top;
}

template <class Number>
double solveBySimplex(MatrixView game, const Survey& survey, Number noise, std::span<double> rowMix,
                      std::span<double> columnMix) {
    using Method = Simplex<Number>;
    QVarLengthArray<Number, Method::numbersFor(smallGameSize, smallGameSize)> numbers(
        Method::numbersFor(game.rows, game.columns));
    QVarLengthArray<int, Method::labelsFor(smallGameSize, smallGameSize)> labels(
        Method::labelsFor(game.rows, game.columns));
    return Method(game, survey.lowest, survey.highest, noise, numbers.data(), labels.data())
        .solve(rowMix, columnMix);
}

} // namespace

double solveMatrixGame(MatrixView game, std::span<double> rowMix, std::span<double> columnMix) {
    const Survey survey = surveyOf(game);
    if (survey.floor == survey.ceiling) {
        for (int row = 0; row < game.rows; ++row)
            rowMix[row] = row == survey.safestRow ? 1 : 0;
        for (int column = 0; column < game.columns; ++column)
            columnMix[column] = column == survey.safestColumn ? 1 : 0;
        return survey.floor;
    }
    if (game.rows == 2 && game.columns == 2)
        return solveTwoByTwo(game, rowMix, columnMix);
    double value = solveBySimplex(game, survey, finestNoise, rowMix, columnMix);
    // Rows that differ by next to nothing can cost too many digits. Then more digits help, and so does
    // ignoring the difference: the first answer that is as good as its coarseness promises is taken.
    const double scale = std::max(survey.highest, -survey.lowest);
    for (double noise = finestNoise;
         noise < 1e-7 && !mixesHold(game, value, 10 * noise * scale, rowMix, columnMix);) {
        value = solveBySimplex<long double>(game, survey, noise, rowMix, columnMix);
        noise *= 10;
    }
    return value;
}

Equilibrium solveMatrixGame(MatrixView game) {
    Equilibrium best{.rowMix = std::vector<double>(game.rows),
                     .columnMix = std::vector<double>(game.columns)};
    best.value = solveMatrixGame(game, best.rowMix, best.columnMix);
    return best;
}

Equilibrium solveMatrixGame(const std::vector<std::vector<double>>& rows) {
    std::vector<double> cells;
    for (const std::vector<double>& row : rows)
        cells.insert(cells.end(), row.begin(), row.end());
    return solveMatrixGame(
        {cells.data(), static_cast<int>(rows.size()), static_cast<int>(rows.front().size())});
}

} // namespace tensai
