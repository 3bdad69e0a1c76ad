#pragma once

#include "calc/preview/cell.h"

namespace tensai {

/// One attack against one guard, whether or not the target could put it up.
struct GuardedStrike {
    Strike strike;
    bool knocksOut = false;
};

/// `move` must be an attack, and both active creatures must stand.
GuardedStrike strikeAgainst(const Setup& setup, const State& state, Side side, const ReadyMove& move,
                            std::optional<Action> guard);

/// No guard, then each action type in the order of the wheel.
inline constexpr auto everyGuard = [] {
    std::array<std::optional<Action>, enumSize<Action> + 1> guards;
    for (const Action action : every<Action>)
        guards[indexOf(action) + 1] = std::optional(action);
    return guards;
}();

} // namespace tensai
