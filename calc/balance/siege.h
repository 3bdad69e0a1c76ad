#pragma once

#include "calc/rules/setup.h"
#include "model/command.h"

#include <functional>

namespace tensai {

enum class Proof : std::uint8_t { Refuted, Undecided, Proven };

/// Something that the first side tries to keep up for ever.
struct Siege {
    /// The commands that it may try.
    std::function<CommandSet(const State&)> options;

    /// Every state that the opponent and luck can bring about against a command; none if one ends the siege.
    std::function<std::optional<std::vector<State>>(const State&, Command)> sequels;
};

inline constexpr std::size_t maxSiegeStates = 100'000;

/// Whether it can, even against an opponent who knows its every choice. The proof is a set of states that
/// play never leaves. The last of each list of sequels is looked at first.
Proof lastsForever(const Siege& siege, const State& start);

} // namespace tensai
