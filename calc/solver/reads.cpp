#include "calc/solver/reads.h"

#include <algorithm>

namespace tensai {
namespace {

/// Values are rounded, so smaller differences than this mean nothing.
constexpr double sameValue = 5e-9;

/// The least and the most that `better` gains over `worse`, whatever the opponent picks.
std::pair<double, double> leadOf(const CommandMatrix& matrix, Side side, Command better, Command worse) {
    std::pair range{2.0, -2.0};
    for (const Command theirs : matrix.commands(opponentOf(side))) {
        const double lead = matrix.payoff(side, better, theirs) - matrix.payoff(side, worse, theirs);
        range = {std::min(range.first, lead), std::max(range.second, lead)};
    }
    return range;
}

std::optional<NeverWorthPicking> beatenByOne(const CommandMatrix& matrix, Side side, Command command,
                                             CommandSet rivals) {
    std::optional<NeverWorthPicking> found;
    for (const Command rival : rivals) {
        const auto [least, most] = leadOf(matrix, side, rival, command);
        if (least > sameValue)
            return NeverWorthPicking{command, Mix::always(rival), true};
        if (!found && least >= -sameValue && most > sameValue)
            found = {command, Mix::always(rival), false};
    }
    return found;
}

/// A mix always beats a command if it wins the game whose payoffs are the leads over that command.
std::optional<NeverWorthPicking> beatenByMix(const CommandMatrix& matrix, Side side, Command command,
                                             CommandSet rivals) {
    CommandMatrix leads({rivals, matrix.commands(opponentOf(side))});
    for (const Command rival : rivals) {
        for (const Command theirs : leads.commands(Side::Second))
            leads[{rival, theirs}] =
                matrix.payoff(side, rival, theirs) - matrix.payoff(side, command, theirs);
    }
    const BestPlay best = solveMatrixGame(leads);
    if (best.value <= sameValue)
        return std::nullopt;
    return NeverWorthPicking{command, best.mixes[Side::First], true};
}

std::optional<NeverWorthPicking> beaten(const CommandMatrix& matrix, Side side, Command command,
                                        CommandSet rivals) {
    const auto byOne = beatenByOne(matrix, side, command, rivals);
    return byOne || rivals.empty() ? byOne : beatenByMix(matrix, side, command, rivals);
}

double worstCase(const CommandMatrix& matrix, Side side, const Mix& own) {
    double worst = 1;
    for (const Command theirs : matrix.commands(opponentOf(side)))
        worst = std::min(worst, 0 - matrix.payoff(opponentOf(side), theirs, own));
    return worst;
}

} // namespace

std::vector<NeverWorthPicking> neverWorthPicking(const CommandMatrix& matrix, Side side) {
    CommandSet worthPicking;
    for (const Command command : matrix.commands(side)) {
        if (!beaten(matrix, side, command, matrix.commands(side)))
            worthPicking.add(command);
    }
    std::vector<NeverWorthPicking> all;
    for (const Command command : matrix.commands(side)) {
        if (worthPicking.contains(command))
            continue;
        if (const auto found = beaten(matrix, side, command, worthPicking))
            all.push_back(*found);
    }
    return all;
}

Command bestReply(const CommandMatrix& matrix, Side side, const Mix& theirOdds) {
    const Mix anything = Mix::evenly(matrix.commands(opponentOf(side)));
    const auto merits = [&](Command command) {
        return std::array{roundedValue(matrix.payoff(side, command, theirOdds)),
                          worstCase(matrix, side, Mix::always(command)),
                          roundedValue(matrix.payoff(side, command, anything))};
    };
    Command best = *matrix.commands(side).begin();
    for (const Command command : matrix.commands(side)) {
        if (merits(command) > merits(best))
            best = command;
    }
    return best;
}

Read actOnRead(const CommandMatrix& matrix, Side side, const Mix& safeMix, const Mix& theirOdds) {
    const auto beyondRounding = [](double amount) { return amount > sameValue ? amount : 0; };
    Read read{.reply = bestReply(matrix, side, theirOdds)};
    read.value = matrix.payoff(side, read.reply, theirOdds);
    read.gain = beyondRounding(read.value - matrix.payoff(side, safeMix, theirOdds));
    read.punishment = bestReply(matrix, opponentOf(side), Mix::always(read.reply));
    read.loss =
        beyondRounding(worstCase(matrix, side, safeMix) - matrix.payoff(side, read.reply, read.punishment));
    return read;
}

std::vector<Rung> ladderOfReads(const CommandMatrix& matrix, Side side) {
    std::vector<Rung> ladder;
    PerSide<CommandSet> climbed;
    Mix expected = Mix::evenly(matrix.commands(side));
    for (Side picker = opponentOf(side); !matrix.commands(picker).empty(); picker = opponentOf(picker)) {
        const Command pick = bestReply(matrix, picker, expected);
        ladder.push_back({picker, pick, matrix.payoff(picker, pick, expected)});
        if (climbed[picker].contains(pick))
            break;
        climbed[picker].add(pick);
        expected = Mix::always(pick);
    }
    return ladder;
}

} // namespace tensai
