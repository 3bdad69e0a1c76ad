#include "calc/solver/root.h"

namespace tensai {
namespace {

/// More than rounding can move a value by.
constexpr double roundingMargin = 1.2345e-9;

} // namespace

Root::Root(Explorer& explorer, const State& state, int depth)
    : cells_({explorer, state, depth}, {-1, 1}), fork_(explorer.forkAt(state, depth)) {
    for (const Side side : every<Side>)
        legal_[side] = legalCommands(explorer.setup(), state, side);
}

BestPlay Root::bestPlay(const PerSide<Mix>& guess) {
    PerSide<CommandSet> candidates;
    for (const Side side : every<Side>) {
        candidates[side] = guess[side].commands();
        if (candidates[side].empty())
            candidates[side].add(*legal_[side].begin());
    }
    for (;;) {
        BestPlay play = solveMatrixGame(matrixOf(candidates));
        const auto findsReplyTo = [&](Side side) {
            CommandSet& replies = candidates[opponentOf(side)];
            const CommandSet others = without(legal_[opponentOf(side)], replies);
            const auto reply = replyThatBeats(side, play.mixes[side], play.value, others);
            if (reply)
                replies.add(*reply);
            return reply.has_value();
        };
        if (!findsReplyTo(Side::First) && !findsReplyTo(Side::Second)) {
            play.value = roundedValue(play.value);
            return play;
        }
    }
}

CommandMatrix Root::wholeMatrix() {
    return matrixOf(legal_);
}

bool Root::secures(Side side, const Mix& mix, double value) {
    return !replyThatBeats(side, mix, value, legal_[opponentOf(side)]);
}

CommandMatrix Root::matrixOf(PerSide<CommandSet> commands) {
    CommandMatrix matrix(commands);
    fork_.forEachPair(commands,
                      [&](Commands pair) { matrix[pair] = roundedValue(cells_.narrow(pair, Window{}).low); });
    return matrix;
}

std::optional<Command> Root::replyThatBeats(Side side, const Mix& mix, double value, CommandSet replies) {
    const double mark = valueFor(side, value) - roundingMargin;
    const Plan plan(side, mix);
    return fork_.branch(Command::count + indexOf(opponentOf(side))).findFirst(replies, [&](Command reply) {
        return cells_.floorOf(plan, reply, mark) < mark - roundingNoise;
    });
}

} // namespace tensai
