#pragma once

#include "calc/arena/duel/duel.h"
#include "calc/arena/duel/tick_damage.h"

namespace tensai::arena {

/// Real time: each fighter attacks when its charge is full. A move adds only its effects to that attack, and
/// an order stands until the next.
class ChargeTicks final : public Duel {
public:
    enum class Moment : std::uint8_t { Summoning, Charging };

    using Duel::Duel;

    Moment moment() const { return areBothOut() ? Moment::Charging : Moment::Summoning; }

    /// In points of speed. `fullCharge` of them are the design's 100.
    int charge(Side side) const { return charges_[side]; }
    int fullCharge() const;

    const std::optional<Order>& standingOrder() const { return order_; }
    TickHit hitOf(UnitId user, UnitId target) const;

    int usualDamage(UnitId user, Slot slot, UnitId target) const override;
    bool needsOrder() const override { return moment() == Moment::Charging && !order_; }
    void give(const Order& order) override;

private:
    void advance() override;

    void tick();
    void attack(Side side);
    std::optional<Slot> moveOf(UnitId user, UnitId target);

    PerSide<int> charges_;
    std::optional<Order> order_;
};

} // namespace tensai::arena
