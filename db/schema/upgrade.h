#pragma once

#include "db/schema/migrations.h"

namespace tensai::db {

class Connection;

/// The version of a library's schema; 0 for an empty file. Another program's database is refused.
int schemaVersion(Connection& connection);

/// Brings a library to the last version in one transaction, after a backup. A newer one is refused untouched.
void upgrade(Connection& connection, const Migrations& migrations);

} // namespace tensai::db
