#include "calc/solver/mix.h"

#include "calc/solver/matrix_game.h"

#include <algorithm>
#include <numeric>

namespace tensai {

Mix Mix::always(Command command) {
    Mix mix;
    mix[command] = 1;
    return mix;
}

Mix Mix::evenly(CommandSet commands) {
    Mix mix;
    for (const Command command : commands)
        mix[command] = 1.0 / commands.size();
    return mix;
}

CommandSet Mix::commands() const {
    CommandSet picked;
    for (int number = 0; number < Command::count; ++number) {
        if (odds_[number] > 0)
            picked.add(Command::numbered(number));
    }
    return picked;
}

Command Mix::favourite() const {
    return Command::numbered(static_cast<int>(std::ranges::max_element(odds_) - odds_.begin()));
}

Command Mix::pick(double roll) const {
    for (const Command command : commands()) {
        roll -= (*this)[command];
        if (roll < 0)
            return command;
    }
    return favourite();
}

Mix Mix::normalised() const {
    const double total = std::accumulate(odds_.begin(), odds_.end(), 0.0);
    Mix mix;
    for (const Command command : commands())
        mix[command] = (*this)[command] / total;
    return mix;
}

double CommandMatrix::payoff(Side side, Command own, const Mix& theirs) const {
    double total = 0;
    for (const Command command : commands(opponentOf(side)))
        total += theirs[command] * payoff(side, own, command);
    return total;
}

double CommandMatrix::payoff(Side side, const Mix& own, const Mix& theirs) const {
    double total = 0;
    for (const Command command : commands(side))
        total += own[command] * payoff(side, command, theirs);
    return total;
}

BestPlay solveMatrixGame(const CommandMatrix& matrix) {
    std::array<double, std::size_t{Command::count} * Command::count> cells;
    std::size_t filled = 0;
    for (const Command row : matrix.commands(Side::First)) {
        for (const Command column : matrix.commands(Side::Second))
            cells[filled++] = matrix[{row, column}];
    }
    const MatrixView game{cells.data(), matrix.commands(Side::First).size(),
                          matrix.commands(Side::Second).size()};
    PerSide<std::array<double, Command::count>> odds;
    BestPlay best{.value = solveMatrixGame(game, odds[Side::First], odds[Side::Second])};
    for (const Side side : every<Side>) {
        std::size_t index = 0;
        for (const Command command : matrix.commands(side))
            best.mixes[side][command] = odds[side][index++];
    }
    return best;
}

} // namespace tensai
