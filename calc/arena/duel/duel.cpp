#include "calc/arena/duel/duel.h"

#include "model/error.h"
#include "model/text.h"

namespace tensai::arena {

UnitId Duel::fighter(Side side) const {
    const std::span<const UnitId> units = cast().units(side);
    const auto first = std::ranges::find_if(units, [this](UnitId unit) { return stands(unit); });
    return first == units.end() ? units.back() : *first;
}

Side Duel::summon() {
    const Side side = isOut(playerSide) ? enemySide : playerSide;
    out_[side] = fighter(side);
    report({EventKind::Summoned, fighter(side)});
    return side;
}

void Duel::expectDuelOrder(const Order& order) const {
    if (order.unit)
        throw Error(
            Tr::tr("That is an order for the field. Here, give “move 1” to “move 3”, “weapon” or “rest”."));
    if (order.slot)
        expectHeld(fighter(playerSide), *order.slot);
}

} // namespace tensai::arena
