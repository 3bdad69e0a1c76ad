#include "calc/solver/root.h"

namespace tensai {
namespace {

/// More than rounding can move a value by.
constexpr double roundingMargin = 1.2345e-9;

} // namespace

Root::Root(Explorer& explorer, const State& state, int depth, Role role)
    : explorer_(explorer), state_(state), depth_(depth), role_(role) {
    for (const Side side : every<Side>)
        legal_[side] = legalCommands(explorer.setup(), state, side);
    for (auto& row : cells_)
        row.fill({-1, 1});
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
            CommandSet others;
            others.addEach(Command::numbered(0), legal_[opponentOf(side)].bits() & ~replies.bits());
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
    for (const Command row : commands[Side::First]) {
        for (const Command column : commands[Side::Second])
            matrix[{row, column}] = roundedValue(narrowCell({row, column}, Window{}).low);
    }
    return matrix;
}

std::optional<Command> Root::replyThatBeats(Side side, const Mix& mix, double value, CommandSet replies) {
    const double mark = valueFor(side, value) - roundingMargin;
    const CommandSet own = mix.commands();
    for (const Command reply : replies) {
        const auto pair = [&](std::size_t index) {
            return commandsOf(side, own[static_cast<int>(index)], reply);
        };
        std::array<Share, Command::count> shares;
        for (int index = 0; index < own.size(); ++index)
            shares[index] = {mix[own[index]], cell(pair(index))};
        const Bounds bounds =
            narrowExpectation(std::span(shares).first(own.size()), Window::whetherReaches(side, mark),
                              [&](std::size_t index, Window part) { return narrowCell(pair(index), part); });
        if (bounds.floorFor(side) < mark - roundingNoise)
            return reply;
    }
    return std::nullopt;
}

Bounds Root::narrowCell(Commands pair, Window window) {
    Bounds& bounds = cell(pair);
    if (!bounds.answers(window))
        bounds.narrow(explorer_.search(state_, depth_, pair, window));
    return bounds;
}

} // namespace tensai
