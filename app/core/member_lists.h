#pragma once

#include "app/core/workspace.h"

#include <span>

namespace tensai {

/// The lists of creatures and builds that a user keeps, one of each for a family of packs.
enum class MemberList : std::uint8_t { Opponents, Candidates };

/// Those whose ids the pack in use has.
std::vector<Member> recallMembers(const Workspace& workspace, MemberList list);

/// Those that only other packs of the family can read stay on the list. Throws an `Error`.
void rememberMembers(Workspace& workspace, MemberList list, std::span<const Member> members);

} // namespace tensai
