#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Zero-sum games in which one player picks a row, the other a column, and the cell is what the first gains.
namespace tensai {

/// Payoffs row by row, owned by someone else. There is at least one.
struct MatrixView {
    const double* cells = nullptr;
    int rows = 0;
    int columns = 0;

    double operator()(int row, int column) const { return cells[std::ptrdiff_t{row} * columns + column]; }
};

/// Games with at most this many rows and columns are solved without allocating.
inline constexpr int smallGameSize = 24;

/// Returns the game's value, and writes a best mix for each player to the start of its span.
double solveMatrixGame(MatrixView game, std::span<double> rowMix, std::span<double> columnMix);

struct Equilibrium {
    double value = 0;
    std::vector<double> rowMix;
    std::vector<double> columnMix;
};

Equilibrium solveMatrixGame(MatrixView game);

/// `rows` are all of one length, and there is at least one cell.
Equilibrium solveMatrixGame(const std::vector<std::vector<double>>& rows);

} // namespace tensai
