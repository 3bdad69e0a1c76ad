#pragma once

#include "calc/rules/state.h"

#include <algorithm>
#include <utility>

namespace tensai {

static_assert(std::ranges::all_of(every<Status>,
                                  [](Status status) {
                                      return lingersOnBench(status) ==
                                             (status == Status::Aflame || status == Status::Asleep ||
                                              status == Status::Poisoned);
                                  }),
              "A `SideState` has room on the bench for just these");

/// `benched`, for the packed state: the active creature keeps only the statuses that linger.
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
