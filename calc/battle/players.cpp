#include "calc/battle/players.h"

#include "calc/rules/commands.h"
#include "calc/rules/damage.h"
#include "calc/solver/solve.h"

#include <cmath>

namespace tensai {
namespace {

/// For each byte, where each of its set bits is.
constexpr auto setBits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> places{};
    for (unsigned byte = 0; byte < places.size(); ++byte) {
        for (unsigned left = byte, found = 0; left != 0; left &= left - 1)
            places[byte][found++] = static_cast<std::uint8_t>(std::countr_zero(left));
    }
    return places;
}();

/// `commands[index]` without its loop, whose random length would be mispredicted on every turn.
Command commandAt(CommandSet commands, int index) {
    const std::uint32_t bits = commands.bits();
    const int skipped =
        8 * (int{index >= std::popcount(bits & 0xffU)} + int{index >= std::popcount(bits & 0xffffU)});
    const int passed = std::popcount(bits & ((1U << skipped) - 1));
    return Command::numbered(skipped + setBits[bits >> skipped & 0xffU][index - passed]);
}

class RandomPlayer final : public Player {
public:
    Command choose(const Setup& setup, const State& state, Side side, Dice& dice) override {
        const CommandSet legal = legalCommands(setup, state, side);
        return commandAt(legal, dice.below(legal.size()));
    }
};

class GreedyPlayer final : public Player {
public:
    Command choose(const Setup& setup, const State& state, Side side, Dice& /*dice*/) override {
        const CommandSet legal = legalCommands(setup, state, side);
        if (isReplacementStep(state))
            return *legal.begin();
        Command best = Command::rest();
        int hardest = 0;
        for (const Command command : legal) {
            const int damage = command.usesSlot() ? unguardedHit(setup, state, side, command.slot()) : 0;
            if (damage > hardest) {
                best = command;
                hardest = damage;
            }
        }
        return best;
    }

private:
    static int unguardedHit(const Setup& setup, const State& state, Side side, Slot slot) {
        const ReadyMove& move = setup.move(state, side, slot);
        if (!move.action || absorbs(setup.kit(state, opponentOf(side)), move))
            return 0;
        return damageOf(setup, state, side, move, std::nullopt).amount;
    }
};

/// Budgets are of work and never of time, so that a seeded battle repeats on any machine.
struct Skill {
    int depth = 1;
    std::uint64_t work = 0;
    double carelessness = 0; ///< How often it just hits as hard as it can.
    double suspicion = 0;    ///< How often it expects the opponent to do that.
};

/// The best mix against an opponent who picks `obvious` with this chance, and otherwise plays perfectly. The
/// solver's own mix is safe, but lets a predictable opponent go unpunished.
Mix mixAgainstHabit(const CommandMatrix& matrix, Side side, Command obvious, double chance) {
    CommandMatrix leaning = matrix;
    for (const Command own : matrix.commands(side)) {
        for (const Command theirs : matrix.commands(opponentOf(side))) {
            const Commands pair = commandsOf(side, own, theirs);
            leaning[pair] = std::lerp(matrix[pair], matrix[commandsOf(side, own, obvious)], chance);
        }
    }
    return solveMatrixGame(leaning).mixes[side];
}

class SolverPlayer final : public Player {
public:
    SolverPlayer(Skill skill, std::stop_token stop) : skill_(skill), stop_(std::move(stop)) {}

    Command choose(const Setup& setup, const State& state, Side side, Dice& dice) override {
        if (const CommandSet legal = legalCommands(setup, state, side); legal.size() == 1)
            return legal[0];
        if (dice.roll() < skill_.carelessness)
            return GreedyPlayer().choose(setup, state, side, dice);
        const SolveOptions options{.depth = skill_.depth,
                                   .work = skill_.work,
                                   .threads = 1,
                                   .memoryBytes = tableBytes,
                                   .wholeMatrix = skill_.suspicion > 0};
        const Solution solution = solve(setup, state, options, stop_);
        if (solution.depth == 0)
            return legalCommands(setup, state, side)[0];
        if (!solution.matrix || (solution.forcedWin && solution.forcedWin->winner == side))
            return solution.mixes[side].pick(dice.roll());
        const Command obvious = GreedyPlayer().choose(setup, state, opponentOf(side), dice);
        return mixAgainstHabit(*solution.matrix, side, obvious, skill_.suspicion).pick(dice.roll());
    }

private:
    // It decides how far a budget of work reaches, so changing it changes seeded battles.
    static constexpr std::size_t tableBytes = std::size_t{4} << 20U;

    Skill skill_;
    std::stop_token stop_;
};

} // namespace

template <>
std::span<const Term> termsOf<PlayerKind>() {
    static constexpr std::array<Term, enumSize<PlayerKind>> terms{{
        {"random", QT_TRANSLATE_NOOP("Tr", "Random")},
        {"greedy", QT_TRANSLATE_NOOP("Tr", "Greedy")},
        {"easy", QT_TRANSLATE_NOOP("Tr", "Easy")},
        {"medium", QT_TRANSLATE_NOOP("Tr", "Medium")},
        {"hard", QT_TRANSLATE_NOOP("Tr", "Hard")},
    }};
    return terms;
}

std::unique_ptr<Player> makePlayer(PlayerKind kind, const std::stop_token& stop) {
    switch (kind) {
    case PlayerKind::Random: return std::make_unique<RandomPlayer>();
    case PlayerKind::Greedy: return std::make_unique<GreedyPlayer>();
    case PlayerKind::Easy: return std::make_unique<SolverPlayer>(Skill{1, 0, 0.3}, stop);
    case PlayerKind::Medium: return std::make_unique<SolverPlayer>(Skill{2, 100'000, 0, 0.5}, stop);
    case PlayerKind::Hard: return std::make_unique<SolverPlayer>(Skill{8, 250'000, 0, 0.5}, stop);
    }
    Q_UNREACHABLE();
}

} // namespace tensai
