#pragma once

#include "model/pack.h"

namespace tensai::test {

/// The sample pack, grown to this many creatures with two new moves for each. The same seed gives the same
/// pack.
PackPtr largePack(int creatures = 1'000, quint32 seed = 1);

} // namespace tensai::test
