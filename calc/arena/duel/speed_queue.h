#pragma once

#include "calc/arena/duel/duel.h"

namespace tensai::arena {

inline constexpr std::size_t actorsShown = 6;

/// Finds who acts next, and moves the running priorities on.
Side takeNextActor(PerSide<int>& priorities, PerSide<int> speeds);

/// The figures that decide a hit in the speed queue.
struct QueueHit {
    int offense = 0;
    int defense = 0;
    int power = 0;

    int damage() const { return std::max(0, (offense - defense / 2) * power / 100); }
};

/// Alternating turns, in which the faster fighter now and then acts twice in a row.
class SpeedQueue final : public Duel {
public:
    enum class Moment : std::uint8_t { Summoning, Choosing, SteppingIn, SteppingBack };

    using Duel::Duel;

    Moment moment() const { return moment_; }

    /// Whose turn it is, unless a fighter is being summoned.
    Side actor() const { return actor_; }

    /// If speeds stay as they are. A turn that has begun comes first.
    std::array<Side, actorsShown> nextActors() const;

    QueueHit hitOf(UnitId user, Slot slot, UnitId target) const;

    int usualDamage(UnitId user, Slot slot, UnitId target) const override {
        return hitOf(user, slot, target).damage();
    }
    int time() const override { return turns_; }
    bool needsOrder() const override;
    void give(const Order& order) override;

private:
    void advance() override;
    bool isBetweenTurns() const override {
        return moment_ == Moment::Summoning || moment_ == Moment::Choosing;
    }

    PerSide<int> speeds() const;
    void lineUp();
    void choose();
    void act();

    Moment moment_ = Moment::Summoning;
    PerSide<int> priorities_;
    Side actor_{};
    UnitId user_{};
    int turns_ = 0;
    std::optional<Order> order_;
    std::optional<Slot> chosen_;
};

} // namespace tensai::arena
