#include "calc/preview/choices.h"

#include "calc/rules/commands.h"

namespace tensai {
namespace {

/// Of a command that is not legal: none if the side has no such command at all.
std::optional<Hindrance> hindranceOf(const Setup& setup, const State& state, Side side, Command command) {
    const SideState& own = state[side];
    if (command.isSwitch() && (own.bench() & only(command.place())) != 0)
        return Hindrance::Grappled;
    if (moveOf(setup, state, side, command) == nullptr)
        return std::nullopt;
    if (!canUseMoves(own))
        return own.has(Status::Asleep) ? Hindrance::Asleep : Hindrance::Stunned;
    return lockAllows(own, command.slot()) ? Hindrance::CannotPay : Hindrance::Locked;
}

} // namespace

std::vector<CommandChoice> choicesOf(const Setup& setup, const State& state, Side side, Trades trades) {
    const CommandSet legal = legalCommands(setup, state, side);
    const bool ordinaryTurn = !isOver(state) && !isReplacementStep(state);
    std::vector<CommandChoice> choices;
    for (int number = 0; number < Command::count; ++number) {
        const Command command = Command::numbered(number);
        if (command.isTrade() && trades == Trades::Hidden)
            continue;
        if (legal.contains(command))
            choices.push_back({command});
        else if (const auto hindrance = hindranceOf(setup, state, side, command); hindrance && ordinaryTurn)
            choices.push_back({command, hindrance});
    }
    return choices;
}

const ReadyMove* moveOf(const Setup& setup, const State& state, Side side, Command command) {
    if (!command.usesSlot())
        return nullptr;
    const ReadyMove& move = setup.move(state, side, command.slot());
    return move.technique != nullptr ? &move : nullptr;
}

Command legalOrIdle(const Setup& setup, const State& state, Side side, Command wanted) {
    const CommandSet legal = legalCommands(setup, state, side);
    if (legal.contains(wanted))
        return wanted;
    return legal.contains(Command::rest()) ? Command::rest() : legal[0];
}

} // namespace tensai
