#pragma once

#include "calc/preview/cell.h"
#include "calc/preview/choices.h"

namespace tensai {

/// The first side's commands, as rows, against the second's. Empty when the battle is over.
class Grid {
public:
    Grid() = default;
    Grid(const Setup& setup, const State& state, Trades trades = Trades::Shown);

    const std::vector<CommandChoice>& choices(Side side) const { return choices_[side]; }

    /// Where a command is among a side's choices.
    std::optional<int> find(Side side, Command command) const;

    /// Null where either command cannot be used.
    const Cell* at(int row, int column) const;

    /// The cell to look at first: each side's hardest-hitting command. None when the battle is over.
    std::optional<Commands> opening() const;

private:
    PerSide<std::vector<CommandChoice>> choices_;
    std::vector<std::optional<Cell>> cells_;
};

} // namespace tensai
