#pragma once

#include "app/cli/commands.h"
#include "model/formats/json_node.h"

// What the files of `pack`'s subcommands share.
namespace tensai::cli {

/// import, sheet, merge and diff.
void addPackChangeCommands(CLI::App& pack, Context& context);

Json packSummaryAsJson(const Pack& pack);

} // namespace tensai::cli
