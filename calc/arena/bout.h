#pragma once

#include "calc/arena/cast.h"
#include "calc/arena/event.h"
#include "calc/arena/order.h"
#include "calc/dice.h"
#include "calc/rules/commands.h"

namespace tensai::arena {

/// What a battle changes about a unit, under any system.
struct Vitals {
    int hp = 0;
    EnumMap<Essence, int> bars;
    EnumMap<Mark, int> marks; ///< The beats that each has left.
    int beats = 0;
    bool weaponUsedUp = false;
};

/// One battle. Each system is a state machine that derives from this, and a `Driver` turns it.
class Bout {
public:
    /// The cast must outlive it.
    Bout(const Cast& cast, Dice dice);
    virtual ~Bout() = default;

    const Cast& cast() const { return cast_; }
    const Vitals& vitals(UnitId unit) const { return vitals_[unit]; }
    bool stands(UnitId unit) const { return vitals_[unit].hp > 0; }
    bool has(UnitId unit, Mark mark) const { return vitals_[unit].marks[mark] > 0; }

    /// As its marks leave it.
    int stat(UnitId unit, Stat stat) const;

    /// Whether the slot holds something that is not used up.
    bool holds(UnitId unit, Slot slot) const;
    bool canPay(UnitId unit, Slot slot) const;

    /// What the move would take from the target now, with middling luck.
    virtual int usualDamage(UnitId user, Slot slot, UnitId target) const = 0;

    int steps() const { return steps_; }

    /// In the system's own measure: turns in the speed queue, and elsewhere steps.
    virtual int time() const { return steps_; }

    Verdict verdict() const { return verdict_; }
    bool isOver() const { return verdict_ != Verdict::Undecided; }
    bool ranOutOfTime() const { return ranOutOfTime_; }

    /// Batches go without a log.
    void keepLog() { keepsLog_ = true; }
    std::span<const Event> log() const { return log_; }

    /// Whether the player's side has someone who waits for an order.
    virtual bool needsOrder() const = 0;

    /// Throws an `Error` that says why it cannot be followed, and then changes nothing.
    virtual void give(const Order& order) = 0;

    /// The computer decides for whoever still lacks an order.
    void step();

protected:
    virtual void advance() = 0;
    virtual bool isBetweenTurns() const { return true; }

    /// For what only some systems make of an impact. It comes after the common part.
    virtual void feel(const Impact& /*impact*/, UnitId /*user*/, UnitId /*target*/) {}

    Dice& dice() { return dice_; }
    void report(Event event);

    /// Throws an `Error` unless `holds`.
    void expectHeld(UnitId unit, Slot slot) const;
    void pay(UnitId unit, Slot slot);
    void gainEssence(UnitId unit, int amount);

    /// Reports `blow` with what the victim really lost, which it returns.
    int hurt(UnitId victim, int amount, std::optional<Event> blow);
    void heal(UnitId unit, int amount);
    void applyImpacts(UnitId user, Slot slot, UnitId target, int dealt);

    /// Poison bites, marks run down, and essence and HP come back.
    void passBeat(UnitId unit);

    std::optional<Slot> chooseMove(UnitId user, UnitId target);

private:
    void apply(const Impact& impact, UnitId user, UnitId target, int dealt);
    void mark(UnitId unit, Mark mark, int beats);
    void unmark(UnitId unit, Mark mark);
    void judge();

    const Cast& cast_;
    Clock clock_;
    Dice dice_;
    PerUnit<Vitals> vitals_;
    PerSide<int> standing_;
    int steps_ = 0;
    Verdict verdict_ = Verdict::Undecided;
    bool ranOutOfTime_ = false;
    bool keepsLog_ = false;
    std::vector<Event> log_;
};

} // namespace tensai::arena
