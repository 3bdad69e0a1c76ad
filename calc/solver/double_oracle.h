#pragma once

#include "calc/solver/cells.h"
#include "calc/solver/fork.h"
#include "calc/solver/matrix_game.h"

namespace tensai {

/// Solves one turn's matrix game while looking at few of its cells. Each side starts with one candidate
/// command. The small game between the candidates is solved, and a command that beats the resulting mix joins
/// them, until none does.
template <class Source>
class DoubleOracle {
public:
    DoubleOracle(Source source, Bounds reach, PerSide<CommandSet> legal, Commands tryFirst, Fork fork)
        : cells_(source, reach), others_(legal), best_(tryFirst), fork_(fork) {
        for (const Side side : every<Side>)
            admit(side, tryFirst[side]);
    }

    /// Narrows what is known of the game's value until it answers `window`.
    Bounds solve(Bounds known, Window window) {
        known_ = known;
        while (!known_.answers(window))
            step({std::max(window.low, known_.low), std::min(window.high, known_.high), window.asker});
        return known_;
    }

    /// Each side's likeliest command in the last mix that stood up.
    Commands best() const { return best_; }

private:
    /// The candidates' game, solved with every cell at one end of its bounds.
    struct SmallGame {
        double value;
        std::array<double, Command::count> rowOdds;
        std::array<double, Command::count> columnOdds;
    };

    void step(Window window) {
        bool allExact = true;
        fork_.forEachPair(candidates_,
                          [&](Commands pair) { allExact &= cells_.narrow(pair, window).isExact(); });
        const SmallGame low = solveAt(&Bounds::low);
        if (low.value >= window.high - roundingNoise) {
            challenge(planOf(Side::First, low), low.value, window.high);
        } else if (allExact) {
            settle(low, low, window);
        } else {
            settle(low, solveAt(&Bounds::high), window);
        }
    }

    void settle(const SmallGame& low, const SmallGame& high, Window window) {
        if (high.value <= window.low + roundingNoise) {
            challenge(planOf(Side::Second, high), -high.value, -window.low);
        } else if (high.value - low.value <= roundingNoise || !sharpen(low, high)) {
            // The candidates' value lies inside the window, and is the game's if both mixes stand up.
            if (challenge(planOf(Side::First, low), low.value, low.value))
                challenge(planOf(Side::Second, high), -low.value, -low.value);
        }
    }

    SmallGame solveAt(double Bounds::* end) {
        std::array<double, std::size_t{Command::count} * Command::count> values;
        double* next = values.data();
        for (const Command row : candidates_[Side::First]) {
            for (const Command column : candidates_[Side::Second])
                *next++ = cells_[{row, column}].*end;
        }
        SmallGame game;
        const MatrixView view{values.data(), candidates_[Side::First].size(),
                              candidates_[Side::Second].size()};
        game.value = solveMatrixGame(view, game.rowOdds, game.columnOdds);
        return game;
    }

    Plan planOf(Side side, const SmallGame& game) const {
        return {side, candidates_[side], side == Side::First ? game.rowOdds.data() : game.columnOdds.data()};
    }

    /// Works out a cell that keeps the two values apart. Returns whether there was one.
    bool sharpen(const SmallGame& low, const SmallGame& high) {
        const Plan rows = planOf(Side::First, high);
        const Plan columns = planOf(Side::Second, low);
        for (const Plan::Pick& row : rows.picks()) {
            for (const Plan::Pick& column : columns.picks()) {
                if (const Commands pair{row.command(), column.command()}; !cells_[pair].isExact()) {
                    cells_[pair] = Bounds::exactly(cells_.narrow(pair, Window{}).low);
                    return true;
                }
            }
        }
        return false;
    }

    /// Returns whether a plan that gets `floor` against the candidates is sure of `mark` against all other
    /// replies too. If not, the reply that beats it becomes a candidate.
    bool challenge(const Plan& plan, double floor, double mark) {
        const Side opponent = opponentOf(plan.side());
        const Fork fork = fork_.branch(Command::count + indexOf(opponent));
        const auto beater = fork.findFirst(others_[opponent], [&](Command reply) {
            const double against = cells_.floorOf(plan, reply, mark);
            floor = std::min(floor, against);
            return against < mark - roundingNoise;
        });
        if (beater) {
            admit(opponent, *beater);
            return false;
        }
        best_[plan.side()] = plan.picks().front().command();
        known_.raiseFloorFor(plan.side(), std::max(floor, mark));
        return true;
    }

    void admit(Side side, Command command) {
        candidates_[side].add(command);
        others_[side] = without(others_[side], candidates_[side]);
    }

    Cells<Source> cells_;
    PerSide<CommandSet> candidates_;
    PerSide<CommandSet> others_;
    Commands best_;
    Fork fork_;
    Bounds known_{};
};

} // namespace tensai
