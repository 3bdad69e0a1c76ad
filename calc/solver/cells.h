#pragma once

#include "calc/solver/expectation.h"
#include "calc/solver/mix.h"

namespace tensai {

constexpr CommandSet without(CommandSet commands, CommandSet unwanted) {
    CommandSet left;
    left.addEach(Command::numbered(0), commands.bits() & ~unwanted.bits());
    return left;
}

/// A side's mix as a short list, the likeliest command first.
class Plan {
public:
    struct Pick {
        double odds;
        int number;

        Command command() const { return Command::numbered(number); }
    };

    /// `odds` has one figure for each of `commands`, in order.
    Plan(Side side, CommandSet commands, const double* odds) : side_(side) {
        for (const Command command : commands)
            add(command, *odds++);
    }
    Plan(Side side, const Mix& mix) : side_(side) {
        for (const Command command : mix.commands())
            add(command, mix[command]);
    }

    Side side() const { return side_; }
    std::span<const Pick> picks() const { return {picks_.data(), size_}; }

private:
    void add(Command command, double odds) {
        if (odds <= 0)
            return;
        std::size_t at = size_++;
        for (; at > 0 && picks_[at - 1].odds < odds; --at)
            picks_[at] = picks_[at - 1];
        picks_[at] = {odds, command.number()};
    }

    Side side_;
    std::size_t size_ = 0;
    std::array<Pick, Command::count> picks_;
};

/// What is known of the cells of one turn's matrix, each searched no further than has been asked. `Source`
/// has `search(commands, window)` and `guess(commands)`, and says whether it is `alwaysExact`.
template <class Source>
class Cells {
public:
    /// Every cell lies within `reach`.
    Cells(Source source, Bounds reach) : source_(source), reach_(reach) {}

    Bounds& operator[](Commands pair) {
        Bounds& bounds = bounds_[pair[Side::First].number()][pair[Side::Second].number()];
        if (CommandSet& seen = seen_[pair[Side::First].number()]; !seen.contains(pair[Side::Second])) {
            seen.add(pair[Side::Second]);
            bounds = Source::alwaysExact ? source_.search(pair, {}) : reach_;
        }
        return bounds;
    }

    Bounds narrow(Commands pair, Window window) {
        Bounds& bounds = (*this)[pair];
        if (!Source::alwaysExact && !bounds.answers(window))
            bounds.narrow(source_.search(pair, window));
        return bounds;
    }

    /// What a plan is sure of against one reply: at least `mark`, if it is worth that much.
    double floorOf(const Plan& plan, Command reply, double mark) {
        const Side side = plan.side();
        const auto picks = plan.picks();
        const auto pair = [&](std::size_t index) { return commandsOf(side, picks[index].command(), reply); };
        if constexpr (Source::alwaysExact) {
            double value = 0;
            for (std::size_t index = 0; index < picks.size(); ++index)
                value += picks[index].odds * (*this)[pair(index)].low;
            return valueFor(side, value);
        } else {
            std::array<Share, Command::count> shares;
            for (std::size_t index = 0; index < picks.size(); ++index) {
                const double guess = picks.size() > 1 ? source_.guess(pair(index)) : 0;
                shares[index] = {picks[index].odds, (*this)[pair(index)], Bounds::exactly(guess)};
            }
            const auto search = [&](std::size_t index, Window part) { return narrow(pair(index), part); };
            return Expectation(std::span(shares).first(picks.size()), search)
                .narrowTo(Window::whetherReaches(side, mark))
                .floorFor(side);
        }
    }

private:
    Source source_;
    Bounds reach_;
    std::array<CommandSet, Command::count> seen_; // Which of `bounds_` hold anything yet.
    std::array<std::array<Bounds, Command::count>, Command::count> bounds_;
};

} // namespace tensai
