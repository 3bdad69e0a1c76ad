#pragma once

#include "model/error.h"

namespace tensai {

/// Says that an input has more than `limit` bytes, which is a whole number of KB.
Error tooLarge(qsizetype limit);

} // namespace tensai
