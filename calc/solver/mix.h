#pragma once

#include "calc/solver/value.h"

namespace tensai {

/// How often a side picks each command. The odds add up to 1, or are all 0 when there is nothing to pick.
class Mix {
public:
    static Mix always(Command command);
    static Mix evenly(CommandSet commands);

    double operator[](Command command) const { return odds_[command.number()]; }
    double& operator[](Command command) { return odds_[command.number()]; }

    /// The commands that it ever picks.
    CommandSet commands() const;

    /// The earliest of its likeliest commands.
    Command favourite() const;

    /// The command that a roll from 0 up to 1 lands on.
    Command pick(double roll) const;

    /// Weights of any size, as odds that add up to 1.
    Mix normalised() const;

    bool operator==(const Mix&) const = default;

private:
    std::array<double, Command::count> odds_{};
};

/// `own` for `side` and `theirs` for its opponent.
constexpr Commands commandsOf(Side side, Command own, Command theirs) {
    return side == Side::First ? Commands{{own, theirs}} : Commands{{theirs, own}};
}

/// The first side's value for each pair of legal commands.
class CommandMatrix {
public:
    CommandMatrix() = default;
    explicit CommandMatrix(PerSide<CommandSet> commands) : commands_(commands) {}

    CommandSet commands(Side side) const { return commands_[side]; }

    double operator[](Commands pair) const {
        return values_[pair[Side::First].number()][pair[Side::Second].number()];
    }
    double& operator[](Commands pair) {
        return values_[pair[Side::First].number()][pair[Side::Second].number()];
    }

    /// As `side` sees it: more is better.
    double payoff(Side side, Command own, Command theirs) const {
        return valueFor(side, (*this)[commandsOf(side, own, theirs)]);
    }
    double payoff(Side side, Command own, const Mix& theirs) const;
    double payoff(Side side, const Mix& own, const Mix& theirs) const;

    bool operator==(const CommandMatrix&) const = default;

private:
    PerSide<CommandSet> commands_;
    std::array<std::array<double, Command::count>, Command::count> values_{};
};

struct BestPlay {
    double value = 0;
    PerSide<Mix> mixes;

    bool operator==(const BestPlay&) const = default;
};

/// Each side must have a command.
BestPlay solveMatrixGame(const CommandMatrix& matrix);

} // namespace tensai
