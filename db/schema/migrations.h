#pragma once

#include <QString>

#include <vector>

namespace tensai::db {

/// SQL scripts. The first makes version 1 of the schema, and each later one the next version.
using Migrations = std::vector<QString>;

Migrations schemaMigrations();

} // namespace tensai::db
