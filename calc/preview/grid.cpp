#include "calc/preview/grid.h"

namespace tensai {

Grid::Grid(const Setup& setup, const State& state, Trades trades) {
    for (const Side side : every<Side>)
        choices_[side] = choicesOf(setup, state, side, trades);
    cells_.reserve(choices_[Side::First].size() * choices_[Side::Second].size());
    for (const CommandChoice& row : choices_[Side::First]) {
        for (const CommandChoice& column : choices_[Side::Second]) {
            if (row.hindrance || column.hindrance)
                cells_.emplace_back();
            else
                cells_.emplace_back(cellOf(setup, state, {{row.command, column.command}}));
        }
    }
}

std::optional<int> Grid::find(Side side, Command command) const {
    const auto found = std::ranges::find(choices_[side], command, &CommandChoice::command);
    return found == choices_[side].end() ? std::nullopt : std::optional<int>(found - choices_[side].begin());
}

const Cell* Grid::at(int row, int column) const {
    const auto& cell = cells_[row * choices_[Side::Second].size() + column];
    return cell ? &*cell : nullptr;
}

std::optional<Commands> Grid::opening() const {
    std::optional<Commands> commands;
    PerSide<int> hardest;
    for (const auto& cell : cells_) {
        if (!cell)
            continue;
        commands = commands.value_or(cell->commands);
        for (const Side side : every<Side>) {
            const int damage = cell->courses.front().damageBy(side);
            if (!cell->commands[opponentOf(side)].isSwitch() && damage > hardest[side]) {
                hardest[side] = damage;
                (*commands)[side] = cell->commands[side];
            }
        }
    }
    return commands;
}

} // namespace tensai
