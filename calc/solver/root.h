#pragma once

#include "calc/solver/cells.h"
#include "calc/solver/explorer.h"

namespace tensai {

/// The turn that is being asked about, as one thread works on it. Deeper down, a search takes whatever short
/// cut the table offers. Here every step depends only on rounded values and on answers of yes or no, so the
/// mixes do not depend on what the table holds, nor on what other threads are doing.
class Root {
public:
    Root(Explorer& explorer, const State& state, int depth);

    /// Starts from the commands of `guess`, which may be empty.
    BestPlay bestPlay(const PerSide<Mix>& guess);

    CommandMatrix wholeMatrix();

    /// Whether no reply holds `side`'s mix below the first side's `value`.
    bool secures(Side side, const Mix& mix, double value);

private:
    CommandMatrix matrixOf(PerSide<CommandSet> commands);
    std::optional<Command> replyThatBeats(Side side, const Mix& mix, double value, CommandSet replies);

    Cells<SearchedCells> cells_;
    PerSide<CommandSet> legal_;
    Fork fork_;
};

} // namespace tensai
