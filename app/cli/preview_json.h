#pragma once

#include "calc/rules/setup.h"

#include <string>

namespace tensai::cli {

/// Every pair of legal commands with its outcomes, as JSON on one line.
std::string previewAsJson(const Setup& setup);

} // namespace tensai::cli
