#pragma once

#include "calc/preview/choices.h"

// What the active creature's essence allows, now and over the next turns. It must stand.
namespace tensai {

using Bars = EnumMap<Essence, int>;

/// In how many turns a move can be paid for: 0 is now, and none is never.
struct Readiness {
    std::optional<int> resting;
    std::optional<int> otherwise; ///< Not resting, but spending nothing from the bars that it needs.

    bool operator==(const Readiness&) const = default;
};

Readiness readinessOf(const Setup& setup, const State& state, Side side, const ReadyMove& move);

struct ForecastTurn {
    Command command;
    Bars bars; ///< At the start of the turn.

    bool operator==(const ForecastTurn&) const = default;
};

/// The bars if a move is used whenever it can be paid for, resting in between, and nothing else touches
/// them. For any command but a move or the weapon, it rests throughout.
std::vector<ForecastTurn> forecastOf(const Setup& setup, const State& state, Side side, Command command,
                                     int turns);

enum class Availability : std::uint8_t {
    Usable,
    Hindered,   ///< It has such an attack, but cannot use it now.
    NotInBuild, ///< It has no such attack.
};

struct ActionAvailability {
    Availability availability{};
    bool inAnyBuild = false; ///< Whether it could use this action type now with any moves and weapon.

    bool operator==(const ActionAvailability&) const = default;
};

/// Which action types a side can attack with this turn.
EnumMap<Action, ActionAvailability> actionsAvailable(const Setup& setup, const State& state, Side side);

} // namespace tensai
