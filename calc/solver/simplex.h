#pragma once

#include "calc/solver/matrix_game.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace tensai {

/// A matrix game as a linear program. With payoffs A moved into 1 to 2, the column player maximises the sum
/// of y, subject to Ay <= 1 and y >= 0; y is then its mix divided by the value, and the dual is the other
/// mix.
template <class Number>
class Simplex {
public:
    /// How many numbers and labels of scratch space a game needs.
    static constexpr std::size_t numbersFor(int rows, int columns) {
        return (std::size_t{1} + rows) * strideFor(columns);
    }
    static constexpr std::size_t labelsFor(int rows, int columns) { return std::size_t{0} + rows + columns; }

    /// The payoffs lie between `lowest` and `highest`, which differ. Less than `noise` of that range counts
    /// as 0.
    Simplex(MatrixView game, double lowest, double highest, Number noise, Number* numbers, int* labels)
        : rows_(game.rows), columns_(game.columns), stride_(strideFor(columns_)), lowest_(lowest),
          range_(Number{highest} - lowest), noise_(noise), numbers_(numbers), outside_(labels),
          basis_(labels + columns_) {
        const Number scale = 1 / range_;
        for (int row = 0; row <= rows_; ++row) {
            Number* cells = line(row);
            cells[stride_ - 1] = 0;
            for (int column = 0; column < columns_; ++column)
                cells[column] = row < rows_ ? 1 + (game(row, column) - lowest_) * scale : -1;
            cells[columns_] = row < rows_ ? 1 : 0;
        }
        std::iota(labels, labels + labelsFor(rows_, columns_), 0);
    }

    double solve(std::span<double> rowMix, std::span<double> columnMix) {
        // The steepest column is quick but can cycle; Bland's rule cannot, short of rounding.
        const int patience = 4 * (rows_ + columns_);
        for (int step = 0; step < 50 * patience; ++step) {
            const bool bland = step >= patience;
            const int column = bland ? earliestGainingColumn() : steepestColumn();
            const int row = column == none ? none : limitingRow(column, bland);
            if (row == none)
                break;
            pivot(row, column);
        }
        readMixes(rowMix.first(rows_), columnMix.first(columns_));
        return static_cast<double>((1 / line(rows_)[columns_] - 1) * range_ + lowest_);
    }

private:
    static constexpr int none = -1;

    /// Even, so that rows are worked on two numbers at a time with none left over.
    static constexpr int strideFor(int columns) { return (columns + 2) & ~1; }

    Number* line(int row) const { return numbers_ + std::ptrdiff_t{row} * stride_; }

    int steepestColumn() const {
        const Number* costs = line(rows_);
        int best = none;
        Number steepest = -noise_;
        for (int column = 0; column < columns_; ++column) {
            best = costs[column] < steepest ? column : best;
            steepest = std::min(steepest, costs[column]);
        }
        return best;
    }

    int earliestGainingColumn() const {
        int best = none;
        for (int column = 0; column < columns_; ++column) {
            if (line(rows_)[column] < -noise_ && (best == none || outside_[column] < outside_[best]))
                best = column;
        }
        return best;
    }

    /// Harris's test: of the rows that limit the step to within noise, the one with the largest pivot.
    int limitingRow(int column, bool bland) const {
        Number step = std::numeric_limits<Number>::max();
        for (int row = 0; row < rows_; ++row) {
            const Number room = std::max<Number>(line(row)[columns_], 0) + noise_;
            const Number entry = line(row)[column];
            step = std::min(step, entry > noise_ ? room / entry : step);
        }
        int best = none;
        Number bestRank = 0;
        for (int row = 0; row < rows_; ++row) {
            const Number entry = line(row)[column];
            const bool limits = (entry > noise_) & (line(row)[columns_] <= step * entry);
            const Number rank = (bland ? rows_ + columns_ - basis_[row] : entry) * limits;
            best = rank > bestRank ? row : best;
            bestRank = std::max(bestRank, rank);
        }
        return best;
    }

    void pivot(int pivotRow, int pivotColumn) {
        Number* source = line(pivotRow);
        const Number inverse = 1 / source[pivotColumn];
        source[columns_] = std::max<Number>(source[columns_], 0);
        for (int row = 0; row <= rows_; ++row) {
            if (row == pivotRow)
                continue;
            Number* cells = line(row);
            const Number factor = cells[pivotColumn] * inverse;
            for (int column = 0; column < stride_; column += 2) {
                const Number left = cells[column] - factor * source[column];
                const Number right = cells[column + 1] - factor * source[column + 1];
                cells[column] = left;
                cells[column + 1] = right;
            }
            cells[pivotColumn] = -factor;
        }
        for (int column = 0; column < stride_; ++column)
            source[column] *= inverse;
        source[pivotColumn] = inverse;
        std::swap(basis_[pivotRow], outside_[pivotColumn]);
    }

    void readMixes(std::span<double> rowMix, std::span<double> columnMix) const {
        const auto weight = [&](Number number) { return number > noise_ ? static_cast<double>(number) : 0; };
        std::ranges::fill(rowMix, 0);
        std::ranges::fill(columnMix, 0);
        for (int column = 0; column < columns_; ++column) {
            if (outside_[column] >= columns_)
                rowMix[outside_[column] - columns_] = weight(line(rows_)[column]);
        }
        for (int row = 0; row < rows_; ++row) {
            if (basis_[row] < columns_)
                columnMix[basis_[row]] = weight(line(row)[columns_]);
        }
        for (const std::span<double> mix : {rowMix, columnMix}) {
            const double total = std::accumulate(mix.begin(), mix.end(), 0.0);
            for (double& share : mix)
                share /= total;
        }
    }

    int rows_;
    int columns_;
    int stride_;
    Number lowest_;
    Number range_;
    Number noise_;
    Number* numbers_; // A line for each row and then the costs, each ending in its right-hand side.
    int* outside_;    // Which variable each column stands for: the game's columns, then its rows' slacks.
    int* basis_;      // Likewise for each row.
};

} // namespace tensai
