#pragma once

#include "calc/rules/turn.h"

namespace tensai::test {

/// An element-less Eidos attack with a power of 100 that costs 10.
Technique strike(Action action = Action::Melee, std::vector<Effect> effects = {});

/// A supplementary Eidos move that costs 10.
Technique support(std::vector<Effect> effects = {});

/// A made-up member with 1,000 HP and 100 in all else, so that a plain `strike` deals exactly 100.
struct Dummy {
    std::vector<Technique> moves{strike()};
    std::optional<Technique> weapon;
    std::optional<Element> element;
    std::vector<Trait> passive;
    std::vector<Trait> trinket;
    int speed = 100;
};

/// A position of dummies in a pack of their own, to set up and play turn by turn.
class Scenario {
public:
    Scenario(const std::vector<Dummy>& mine, const std::vector<Dummy>& theirs, const Rules& rules = {});
    Scenario(const Dummy& mine, const Dummy& theirs) : Scenario(std::vector{mine}, std::vector{theirs}) {}

    Condition& mine() { return position[Side::First].onField().condition; }
    Condition& theirs() { return position[Side::Second].onField().condition; }
    CommandSet legal(Side side = Side::First) const;

    /// Both commands must be legal. By default my side wins a speed tie, and no chance knocks anyone.
    Scenario& play(Command myCommand, Command theirCommand = Command::rest(), Luck luck = {});

    PackPtr pack;
    Position position;
};

inline constexpr Command move1 = Command::use(Slot::Move1);
inline constexpr Command move2 = Command::use(Slot::Move2);
inline constexpr Command useWeapon = Command::use(Slot::Weapon);

} // namespace tensai::test
