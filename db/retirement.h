#pragma once

#include "model/pack.h"

namespace tensai::db {

/// `newer`, followed by the entries that only `older` has, retired. One whose name is now taken is renamed.
PackData withRetiredEntries(PackData newer, const PackData& older);

} // namespace tensai::db
