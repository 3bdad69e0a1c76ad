#pragma once

#include "model/fields/location.h"
#include "model/pack.h"

namespace tensai {

/// Where a pack departs from what the game's design says content should look like. It works all the same.
std::vector<Finding> adviceFor(const Pack& pack);

} // namespace tensai
