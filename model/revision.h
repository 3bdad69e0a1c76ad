#pragma once

#include "model/pack.h"

namespace tensai {

/// A short hash of everything in a pack that affects play, and of nothing else.
QString revisionOf(const PackData& data);

} // namespace tensai
