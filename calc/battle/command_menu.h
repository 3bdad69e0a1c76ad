#pragma once

#include "calc/battle/view.h"
#include "calc/preview/pairings.h"

namespace tensai {

/// A command that a side has, with what its player may know of it.
struct MenuItem {
    Command command;
    QString name;      ///< "Bear Hug", "Switch to Razor".
    QString hindrance; ///< Why it cannot be used now; empty if it can.
    std::optional<ReadyMove> move;

    /// Of an attack: what it does against each of `everyGuard`, going by what is known of the target.
    std::vector<GuardedStrike> strikes;
    int targetHp = 0;   ///< The maximum that those are measured against.
    bool exact = false; ///< Whether the target's whole build is known.

    bool isUsable() const { return hindrance.isEmpty(); }
};

/// In the rules' order. `view` is the side's own, of the battle's last moment.
std::vector<MenuItem> menuOf(const Battle& battle, const BattleView& view, Side side);

/// What an attack does to a target without a guard: "Deals about 120 (30%)", "Knocks out". Else empty.
QString estimateText(const MenuItem& item);

} // namespace tensai
