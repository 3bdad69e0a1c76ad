#pragma once

#include "calc/arena/batch.h"
#include "model/formats/json_parser.h"

#include <CLI/CLI.hpp>

// What `simulate` and `arena` share.
namespace tensai::cli {

enum class TensaiRules : std::uint8_t { Offered, NotOffered };

/// Adds `--system`. Its value is none if it is not given, or names Tensai's own rules.
std::shared_ptr<const std::optional<arena::System>> addSystemOption(CLI::App& command, TensaiRules tensai);

Json sampleAsJson(const arena::Sample& sample, std::optional<arena::System> system);

} // namespace tensai::cli
