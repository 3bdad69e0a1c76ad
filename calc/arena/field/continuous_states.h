#pragma once

#include "calc/arena/field/field.h"

namespace tensai::arena {

/// A unit is ready, winds up, has its effect and perhaps winds down, unless it is staggered on the way. At
/// close quarters its stance says when it blocks and when it attacks.
class ContinuousStates final : public Field {
public:
    using Field::Field;

    /// Its own, unless a taunt provokes it.
    Stance stanceOf(UnitId unit) const { return isTaunted(unit) ? Stance::AutoAttack : body(unit).stance; }

    bool canBeInterrupted(UnitId unit) const override;

private:
    void act(UnitId unit) override;
    bool blocks(UnitId target, UnitId attacker) const override;
    void afterBlow(UnitId attacker, UnitId target, bool blocked) override;
    void afterPlan(UnitId unit) override;

    void decide(UnitId unit);
    bool isNear(UnitId unit, std::optional<UnitId> other) const;
    bool stanceAttacks(UnitId unit, UnitId target) const;
    bool isFaster(UnitId attacker, UnitId other) const;
    void stagger(UnitId unit);
};

} // namespace tensai::arena
