#pragma once

#include "calc/arena/bout.h"
#include "calc/arena/field/body.h"

namespace tensai::arena {

/// A bout of two parties on a field: orders, walking, threat and blows. Each rule set derives from it, and
/// says how a unit goes from one phase to the next.
class Field : public Bout {
public:
    Field(const Cast& cast, Dice dice);

    const Body& body(UnitId unit) const { return bodies_[unit]; }
    bool sees(UnitId unit, UnitId other) const;
    int paceOf(UnitId unit) const { return paceAt(stat(unit, Stat::Speed), cast().typicalSpeed()); }

    /// The middle of the area attack that it last began.
    Point aimOf(UnitId unit) const { return body(body(unit).struck).at + body(unit).offset; }

    virtual bool canBeInterrupted(UnitId /*unit*/) const { return true; }
    bool waitsForOrder(UnitId unit) const {
        return !body(unit).order && stands(unit) && canBeInterrupted(unit);
    }

    int usualDamage(UnitId user, Slot slot, UnitId target) const override;
    bool needsOrder() const override;
    void give(const Order& order) override;

protected:
    /// One step of a unit that stands and is not stunned. Its countdown has fallen and its victim is chosen.
    virtual void act(UnitId unit) = 0;

    virtual bool blocks(UnitId /*target*/, UnitId /*attacker*/) const { return false; }
    virtual void afterBlow(UnitId /*attacker*/, UnitId /*target*/, bool /*blocked*/) {}
    virtual void afterPlan(UnitId /*unit*/) {}

    Body& change(UnitId unit) { return bodies_[unit]; }
    std::optional<UnitId> nearestOpponent(UnitId unit, int range) const;
    bool isTaunted(UnitId unit) const { return has(unit, Mark::Taunt) && stands(body(unit).taunter); }
    void face(UnitId unit, UnitId other);

    /// Picks its next move, unless it has one.
    void plan(UnitId unit, UnitId target);
    bool plansSupport(UnitId unit) const;

    /// Walks on, unless it is where it can attack its victim, which it returns.
    bool takePosition(UnitId unit);

    /// Pays for its planned move and winds up, if it can pay.
    void begin(UnitId unit, UnitId target);

    /// The effect of the action that it began.
    void land(UnitId user);

private:
    void advance() final;
    void feel(const Impact& impact, UnitId user, UnitId target) final;
    void live(UnitId unit);

    // field_orders.cpp
    void expectFollowable(const Order& order) const;
    std::optional<Slot> slotFor(const Order& attack) const;
    void giveAttack(Order attack);
    void lapseOrder(UnitId unit);

    // field_walking.cpp
    Point startOf(UnitId unit);
    bool walk(UnitId unit, Point goal);
    void circle(UnitId unit, UnitId target);
    void separate();

    // field_threat.cpp
    void chooseVictim(UnitId unit);
    std::optional<UnitId> greatestThreat(UnitId unit) const;
    UnitId firstOnPath(UnitId unit, UnitId goal) const;
    void noticeNeighbours(UnitId unit);
    void raiseThreat(UnitId user, int dealt);
    void lowerThreat(UnitId keeper, UnitId user);

    bool isCaught(UnitId user, UnitId target) const;
    int strike(UnitId user, UnitId target, bool blocked);

    PerUnit<Body> bodies_;
};

} // namespace tensai::arena
