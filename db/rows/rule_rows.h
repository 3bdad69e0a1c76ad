#pragma once

#include "db/records.h"
#include "model/rules.h"

// A pack's rules as rows of `rules`. The caller holds a `Snapshot` or a `Transaction`.
namespace tensai::db {

class Connection;

enum class RuleLayer : std::uint8_t { Own, House };

/// `below`, changed by the settings of a layer.
Rules readRules(Connection& connection, PackId pack, RuleLayer layer, Rules below = {});

/// Stores the settings that differ from `below`, or all of them without it.
void writeRules(Connection& connection, PackId pack, RuleLayer layer, const Rules& rules,
                const std::optional<Rules>& below = std::nullopt);

} // namespace tensai::db
