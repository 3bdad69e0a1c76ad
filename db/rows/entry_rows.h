#pragma once

#include "db/records.h"
#include "model/any_entry.h"

// A pack's six lists as rows. Tables and columns are named after the fields of model/fields/fields.h.
// The caller holds a `Snapshot` or a `Transaction`.
namespace tensai::db {

class Connection;

void readEntries(Connection& connection, PackId pack, PackData& data);

using EntryFilter = std::function<bool(EntryKey)>;

/// Adds entries and overwrites those that are there. `data` must have every entry that the pack has.
/// With a filter, the others must be stored already as `data` has them.
void writeEntries(Connection& connection, PackId pack, const PackData& data, const EntryFilter& wanted = {});

} // namespace tensai::db
