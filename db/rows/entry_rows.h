#pragma once

#include "db/records.h"
#include "model/pack.h"

// A pack's six lists as rows. Tables and columns are named after the fields of model/fields/fields.h.
// The caller holds a `Snapshot` or a `Transaction`.
namespace tensai::db {

class Connection;

void readEntries(Connection& connection, PackId pack, PackData& data);

/// Adds entries and overwrites those that are there. `data` must have every entry that the pack has.
void writeEntries(Connection& connection, PackId pack, const PackData& data);

} // namespace tensai::db
