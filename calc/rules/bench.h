#pragma once

#include "calc/rules/state.h"

#include <utility>

namespace tensai {

/// The active creature keeps the statuses that linger, and loses all else that it had on the field.
inline void sendToBench(SideState& side) {
    side.benchTimers[side.active].aflame = side.statuses[Status::Aflame];
    side.benchTimers[side.active].asleep = side.statuses[Status::Asleep];
    side.poisonedOnBench |= static_cast<Places>(int{side.has(Status::Poisoned)} << side.active);
    side.statuses = {};
    side.stages = {};
    side.decoy = 0;
    side.lock = Lock::Unlocked;
}

/// Only after `sendToBench`.
inline void bringIn(SideState& side, Place place) {
    side.active = place;
    const BenchTimers timers = std::exchange(side.benchTimers[place], {});
    side.statuses[Status::Aflame] = timers.aflame;
    side.statuses[Status::Asleep] = timers.asleep;
    side.statuses[Status::Poisoned] = side.poisonedOnBench >> place & 1U;
    side.poisonedOnBench &= static_cast<Places>(~only(place));
}

} // namespace tensai
