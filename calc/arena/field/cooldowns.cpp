#include "calc/arena/field/cooldowns.h"

namespace tensai::arena {

void Cooldowns::act(UnitId unit) {
    Body& own = change(unit);
    switch (own.phase) {
    case Phase::WindUp:
        if (own.countdown == 0) {
            own.enter(Phase::Cooldown, cooldownOf(cast()[unit].skills[own.slot]));
            land(unit);
        }
        break;
    case Phase::Cooldown:
        if (own.countdown > 0) {
            takePosition(unit);
            break;
        }
        own.enter(Phase::Ready);
        [[fallthrough]];
    default: seekAction(unit); break;
    }
}

void Cooldowns::seekAction(UnitId unit) {
    const std::optional<UnitId> victim = body(unit).victim;
    if (victim)
        plan(unit, *victim);
    if (takePosition(unit))
        begin(unit, *victim);
}

} // namespace tensai::arena
