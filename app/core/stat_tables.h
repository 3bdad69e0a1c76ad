#pragma once

#include "app/core/data_table.h"
#include "calc/analysis/breakpoints.h"

// What signs and trinkets make possible, laid out for people.
namespace tensai {

/// The pack's speed tiers, with a marked row for each member. Throws an `Error` if there are too many.
DataTable speedTable(const Pack& pack, std::span<const Member> members);

/// `build` is the member's as it is now.
DataTable breakpointsTable(const Pack& pack, const Build& build, const Breakpoints& breakpoints);

} // namespace tensai
