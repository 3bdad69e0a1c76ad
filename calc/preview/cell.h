#pragma once

#include "calc/rules/events.h"
#include "calc/rules/setup.h"
#include "model/command.h"
#include "model/luck.h"

namespace tensai {

enum class Landing : std::uint8_t { Nothing, Target, Decoy, Absorbed };

/// An attack that was performed.
struct Strike {
    Pairing pairing{};
    ElementEdge edge{};
    int damage = 0; ///< As worked out, so it may be more than the target had left.
    Landing landing = Landing::Nothing;

    bool operator==(const Strike&) const = default;
};

/// What one side's creature did in a turn, and what became of it. After a switch it is the newcomer.
struct Part {
    Place place = 0;
    int maxHp = 0;
    int hpBefore = 0;
    int hpAfter = 0;
    std::optional<Action> guard;
    std::optional<Strike> strike;
    std::optional<event::SkipReason> skipped;

    /// What landed on it apart from the hit: statuses, stages, other HP changes, a decoy, sapped essence.
    std::vector<Event> effects;

    /// That the hit on it also knocks it Off-Balance by luck.
    double offBalanceChance = 0;

    bool knockedOut() const { return hpBefore > 0 && hpAfter == 0; }
};

/// One turn as it goes with one luck.
struct Course {
    Luck luck;
    std::optional<event::WentFirst> order; ///< Only when both sides chose a move.
    PerSide<Part> parts;
    State after;

    bool isSpeedTie() const { return order && order->reason == event::OrderReason::Coin; }

    /// The damage that `side`'s attack does to the opposing creature itself.
    int damageBy(Side side) const;

    /// The change in the first side's share of its HP, less that in the second's: from -2 to 2.
    double hpSwing() const;
};

/// What comes of two legal commands, if nobody is knocked Off-Balance by luck.
struct Cell {
    Commands commands;
    std::vector<Course> courses; ///< One, or for a speed tie two: the first side winning it, then the second.
};

Course courseOf(const Setup& setup, const State& state, Commands commands, Luck luck = {});
Cell cellOf(const Setup& setup, const State& state, Commands commands);

} // namespace tensai
