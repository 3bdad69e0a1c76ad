#pragma once

#include "calc/solver/bounds.h"
#include "calc/solver/matrix_game.h"
#include "calc/solver/mix.h"

namespace tensai {

/// Solves one turn's matrix game while looking at few of its cells. Each side starts with one candidate
/// command. The small game between the candidates is solved, and a command that beats the resulting mix joins
/// them, until none does. `search(commands, window)` gives bounds on a cell that answer the window.
template <class Search>
class DoubleOracle {
public:
    /// Every cell lies within `reach`.
    DoubleOracle(PerSide<CommandSet> legal, Commands tryFirst, Bounds reach, const Search& search)
        : legal_(legal), best_(tryFirst), reach_(reach), search_(search) {}

    /// Narrows what is known of the game's value until it answers `window`.
    Bounds solve(Bounds known, Window window) {
        for (const Side side : every<Side>)
            candidates_[side].add(best_[side]);
        while (!known.answers(window)) {
            const Window open{std::max(window.low, known.low), std::min(window.high, known.high)};
            for (const Command row : candidates_[Side::First]) {
                for (const Command column : candidates_[Side::Second])
                    narrowCell({row, column}, open);
            }
            const Plan first = safestPlan(Side::First);
            if (first.floor >= open.high - roundingNoise) {
                challenge(first, open.high, known);
                continue;
            }
            const Plan second = safestPlan(Side::Second);
            if (second.floor >= -open.low - roundingNoise)
                challenge(second, -open.low, known);
            else if (!sharpen(first, second))
                challenge(first, std::max(first.floor, -second.floor), known);
        }
        return known;
    }

    /// Each side's likeliest command in the last mix that stood up.
    Commands best() const { return best_; }

private:
    /// A mix of candidates, and what it is sure of against the opposing ones.
    struct Plan {
        Side side;
        double floor;
        int size;
        std::array<std::uint8_t, Command::count> numbers; // The likeliest first.
        std::array<double, Command::count> odds;
        CommandSet feared; // The opposing candidates that hold it to its floor.

        Command command(std::size_t index) const { return Command::numbered(numbers[index]); }
    };

    Bounds& cell(Commands pair) {
        Bounds& bounds = cells_[pair[Side::First].number()][pair[Side::Second].number()];
        if (CommandSet& seen = seen_[pair[Side::First].number()]; !seen.contains(pair[Side::Second])) {
            seen.add(pair[Side::Second]);
            bounds = reach_;
        }
        return bounds;
    }

    Bounds narrowCell(Commands pair, Window window) {
        Bounds& bounds = cell(pair);
        if (!bounds.answers(window))
            bounds.narrow(search_(pair, window));
        return bounds;
    }

    /// The best mix if every cell is as bad for `side` as it may be.
    Plan safestPlan(Side side) {
        std::array<double, std::size_t{Command::count} * Command::count> floors;
        std::size_t filled = 0;
        const CommandSet own = candidates_[side];
        const CommandSet theirs = candidates_[opponentOf(side)];
        for (const Command command : own) {
            for (const Command reply : theirs)
                floors[filled++] = cell(commandsOf(side, command, reply)).floorFor(side);
        }
        std::array<double, Command::count> ownOdds;
        std::array<double, Command::count> theirOdds;
        Plan plan;
        plan.side = side;
        plan.floor = solveMatrixGame({floors.data(), own.size(), theirs.size()}, ownOdds, theirOdds);
        plan.size = 0;
        const double* odds = ownOdds.data();
        for (const Command command : own) {
            if (const double chance = *odds++; chance > 0) {
                int at = plan.size++;
                for (; at > 0 && plan.odds[at - 1] < chance; --at) {
                    plan.odds[at] = plan.odds[at - 1];
                    plan.numbers[at] = plan.numbers[at - 1];
                }
                plan.odds[at] = chance;
                plan.numbers[at] = static_cast<std::uint8_t>(command.number());
            }
        }
        odds = theirOdds.data();
        for (const Command reply : theirs) {
            if (*odds++ > 0)
                plan.feared.add(reply);
        }
        return plan;
    }

    /// Works out a cell that keeps the two plans' floors apart. Returns whether there was one.
    bool sharpen(const Plan& first, const Plan& second) {
        if (first.floor + second.floor >= -roundingNoise)
            return false;
        for (const Command row : second.feared) {
            for (const Command column : first.feared) {
                if (Bounds& bounds = cell({row, column}); !bounds.isExact()) {
                    bounds = Bounds::exactly(narrowCell({row, column}, Window{}).low);
                    return true;
                }
            }
        }
        return false;
    }

    /// Either some reply holds the plan below `mark` and becomes a candidate, or the plan's side is sure of
    /// it.
    void challenge(const Plan& plan, double mark, Bounds& known) {
        const Side opponent = opponentOf(plan.side);
        double floor = plan.floor;
        for (const Command reply : legal_[opponent]) {
            if (candidates_[opponent].contains(reply))
                continue;
            floor = std::min(floor, floorAgainst(plan, reply, mark));
            if (floor < std::min(mark, plan.floor) - roundingNoise) {
                candidates_[opponent].add(reply);
                return;
            }
        }
        best_[plan.side] = plan.command(0);
        known.raiseFloorFor(plan.side, std::max(floor, mark));
    }

    double floorAgainst(const Plan& plan, Command reply, double mark) {
        const auto pair = [&](std::size_t index) {
            return commandsOf(plan.side, plan.command(index), reply);
        };
        const Window window = Window::whetherReaches(plan.side, mark);
        if (plan.size == 1)
            return narrowCell(pair(0), window).floorFor(plan.side);
        std::array<Share, Command::count> shares;
        for (int index = 0; index < plan.size; ++index)
            shares[index] = {plan.odds[index], cell(pair(index))};
        return narrowExpectation(
                   std::span(shares).first(plan.size), window,
                   [&](std::size_t index, Window part) { return narrowCell(pair(index), part); })
            .floorFor(plan.side);
    }

    PerSide<CommandSet> legal_;
    PerSide<CommandSet> candidates_;
    Commands best_;
    Bounds reach_;
    const Search& search_;
    std::array<CommandSet, Command::count> seen_; // Which cells hold anything yet.
    std::array<std::array<Bounds, Command::count>, Command::count> cells_;
};

} // namespace tensai
