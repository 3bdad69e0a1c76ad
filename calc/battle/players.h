#pragma once

#include "calc/dice.h"
#include "calc/rules/setup.h"
#include "model/command.h"
#include "model/terms.h"

#include <memory>

namespace tensai {

enum class PlayerKind : std::uint8_t {
    Random, ///< Any legal command, evenly.
    Greedy, ///< The hardest hit on an unguarded target, else rest. It sends in its members in order.
};
template <>
inline constexpr std::size_t enumSize<PlayerKind> = 2;

template <>
std::span<const Term> termsOf<PlayerKind>();

/// Picks commands for a side. It is never told the other's pick, and it serves one thread at a time.
class Player {
public:
    virtual ~Player() = default;

    /// A legal command, in a battle that is not over. It depends on nothing but the arguments, so that a
    /// seeded battle repeats.
    virtual Command choose(const Setup& setup, const State& state, Side side, Dice& dice) = 0;
};

std::unique_ptr<Player> makePlayer(PlayerKind kind);

} // namespace tensai
