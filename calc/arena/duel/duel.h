#pragma once

#include "calc/arena/bout.h"

namespace tensai::arena {

/// A bout that is one on one. Each side's members come out in their order, as the one before faints.
class Duel : public Bout {
public:
    using Bout::Bout;

    /// The fighter that is out, or that is summoned next. After the last has fainted, that one.
    UnitId fighter(Side side) const;

    /// The one that was last summoned, which may have fainted since.
    std::optional<UnitId> lastOut(Side side) const { return out_[side]; }
    bool isOut(Side side) const { return out_[side] == fighter(side) && stands(fighter(side)); }
    bool areBothOut() const { return isOut(Side::First) && isOut(Side::Second); }

protected:
    /// Brings out one missing fighter, the player's first. Returns its side.
    Side summon();

    /// Throws an `Error` if the order is for the field, or for a slot that holds nothing.
    void expectDuelOrder(const Order& order) const;

private:
    PerSide<std::optional<UnitId>> out_;
};

} // namespace tensai::arena
