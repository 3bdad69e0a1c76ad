#pragma once

#include "calc/dice.h"
#include "calc/rules/setup.h"
#include "model/battle_record.h"

#include <memory>
#include <stop_token>

namespace tensai {

enum class PlayerKind : std::uint8_t {
    Random, ///< Any legal command, evenly.
    Greedy, ///< The hardest hit on an unguarded target, else rest. It sends in its members in order.
    Easy,   ///< The solver one turn ahead, and now and then careless.
    Medium, ///< The solver two turns ahead.
    Hard,   ///< The solver as far ahead as a fixed amount of work takes it.
};
template <>
inline constexpr std::size_t enumSize<PlayerKind> = 5;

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

/// After a stop, its choices are legal but mean nothing.
std::unique_ptr<Player> makePlayer(PlayerKind kind, const std::stop_token& stop = {});

constexpr PlayerKind playerKindOf(Strength strength) {
    return std::array{PlayerKind::Easy, PlayerKind::Medium, PlayerKind::Hard}[indexOf(strength)];
}

} // namespace tensai
