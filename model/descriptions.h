#pragma once

#include "model/pack.h"

// What things do, in plain sentences made from their data.
namespace tensai {

QString describe(const Effect& effect, const Rules& rules);
QString describe(const Trait& trait);
QString describe(const TraitSet& passiveOrTrinket);
QString describe(const Sign& sign);
QString describe(Status status, const Rules& rules);

/// The whole of a move or weapon: its kind, power, cost, priority and effects.
QString describe(const Technique& technique, const Rules& rules);

/// Only its priority and effects, for where the rest has columns of its own. May be empty.
QString describeExtras(const Technique& technique, const Rules& rules);

} // namespace tensai
