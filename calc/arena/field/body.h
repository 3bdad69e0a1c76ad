#pragma once

#include "calc/arena/field/measures.h"
#include "calc/arena/order.h"

namespace tensai::arena {

/// Where a unit is on the field, and what it is about.
struct Body {
    Point at;
    Point facing;

    /// None while it waits for one. Its waypoints and its side of the target go as they are reached.
    std::optional<Order> order;

    Phase phase = Phase::Ready;
    int countdown = 0; ///< What is left of the phase, in hundredths of a second.
    int phaseTime = 0; ///< What the countdown started from.

    std::optional<UnitId> preferred; ///< Whom it wants to attack.
    std::optional<UnitId> victim;    ///< Whom it will attack: that one, or whoever is in the way.
    std::optional<Slot> plan;        ///< The move that it will use next.
    int reach = meleeReach;          ///< Of the last attack that it planned.

    Slot slot{};     ///< Of the action that it last began.
    UnitId struck{}; ///< That action's target.
    Point offset;    ///< That action's aim, from its target.

    PerUnit<int> threat;
    int leastThreat = 0; ///< Where its threat values start, and below which they never fall.
    UnitId taunter{};    ///< While it is taunted.
    std::optional<UnitId> lastInterceptor;

    Stance stance = Stance::AutoCounter;
    bool stanceByHand = false;
    bool blocking = false;
    std::optional<UnitId> owesCounter;
    int lull = 0; ///< How long it has been ready without attacking.

    bool isOrderedTo(OrderKind kind) const { return order && order->kind == kind; }

    void enter(Phase next, int time = 0) {
        phase = next;
        countdown = phaseTime = time;
        blocking = false;
    }
};

} // namespace tensai::arena
