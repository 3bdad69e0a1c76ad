#include "calc/battle/players.h"

#include "calc/rules/commands.h"
#include "calc/rules/damage.h"

namespace tensai {
namespace {

class RandomPlayer final : public Player {
public:
    Command choose(const Setup& setup, const State& state, Side side, Dice& dice) override {
        const CommandSet legal = legalCommands(setup, state, side);
        return legal[dice.below(legal.size())];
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

} // namespace

template <>
std::span<const Term> termsOf<PlayerKind>() {
    static constexpr std::array<Term, enumSize<PlayerKind>> terms{{
        {"random", QT_TRANSLATE_NOOP("tensai", "Random")},
        {"greedy", QT_TRANSLATE_NOOP("tensai", "Greedy")},
    }};
    return terms;
}

std::unique_ptr<Player> makePlayer(PlayerKind kind) {
    switch (kind) {
    case PlayerKind::Random: return std::make_unique<RandomPlayer>();
    case PlayerKind::Greedy: return std::make_unique<GreedyPlayer>();
    }
    Q_UNREACHABLE();
}

} // namespace tensai
