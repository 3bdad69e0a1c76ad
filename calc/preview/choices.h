#pragma once

#include "calc/rules/setup.h"
#include "model/command.h"

namespace tensai {

/// Why a command cannot be chosen now.
enum class Hindrance : std::uint8_t { Asleep, Stunned, Locked, CannotPay, Grappled };

struct CommandChoice {
    Command command;
    std::optional<Hindrance> hindrance;

    bool operator==(const CommandChoice&) const = default;
};

enum class Trades : std::uint8_t { Hidden, Shown };

/// A side's legal commands, and among them the moves and switches that it has but cannot use now.
/// In the rules' order. Empty when the battle is over.
std::vector<CommandChoice> choicesOf(const Setup& setup, const State& state, Side side,
                                     Trades trades = Trades::Shown);

/// The move or weapon that a command uses, or null.
const ReadyMove* moveOf(const Setup& setup, const State& state, Side side, Command command);

/// `wanted` if it is legal, or else what a side does meanwhile: rest, or its first legal command.
/// The battle must not be over.
Command legalOrIdle(const Setup& setup, const State& state, Side side, Command wanted);

} // namespace tensai
