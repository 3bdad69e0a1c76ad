#pragma once

#include "calc/arena/vocabulary.h"

namespace tensai::arena {

enum class EventKind : std::uint8_t {
    Summoned,
    Rested,
    LostTurn,
    Used,    ///< A supplementary move.
    Hit,     ///< `other`, for `amount`. It has no slot if it is a plain attack.
    Blocked, ///< By `other`, which still lost `amount`.
    Missed,
    Intercepted, ///< By `other`.
    Staggered,
    Healed,
    Hurt,
    Marked,
    MarkEnded,
    Sapped,
    ShedThreat,
    UsedUp,
    Fainted,
};

/// One thing that happened to `unit`, or that it did.
struct Event {
    EventKind kind{};
    UnitId unit{};
    UnitId other{};
    std::optional<Slot> slot;
    int amount = 0;
    Mark mark{};
    int step = 0;
    int time = 0; ///< The turn in the speed queue, and elsewhere the step.

    bool operator==(const Event&) const = default;
};

} // namespace tensai::arena
