#pragma once

#include "calc/solver/explorer.h"
#include "calc/solver/mix.h"

namespace tensai {

/// The turn that is being asked about, as one thread works on it. Deeper down, a search takes whatever short
/// cut the table offers. Here every step depends only on rounded values and on answers of yes or no, so the
/// mixes do not depend on what the table holds, nor on what other threads are doing.
class Root {
public:
    /// A helper only fills the table for the leader: it leaves for later what another thread is working on.
    enum class Role : std::uint8_t { Leader, Helper };

    Root(Explorer& explorer, const State& state, int depth, Role role = Role::Leader);

    /// Starts from the commands of `guess`, which may be empty.
    BestPlay bestPlay(const PerSide<Mix>& guess);

    CommandMatrix wholeMatrix();

    /// Whether no reply holds `side`'s mix below the first side's `value`.
    bool secures(Side side, const Mix& mix, double value);

private:
    CommandMatrix matrixOf(PerSide<CommandSet> commands);
    std::optional<Command> replyThatBeats(Side side, const Mix& mix, double value, CommandSet replies);
    Bounds narrowCell(Commands pair, Window window);
    Bounds& cell(Commands pair) { return cells_[pair[Side::First].number()][pair[Side::Second].number()]; }

    Explorer& explorer_;
    const State& state_;
    int depth_;
    Role role_;
    PerSide<CommandSet> legal_;
    std::array<std::array<Bounds, Command::count>, Command::count> cells_;
};

} // namespace tensai
