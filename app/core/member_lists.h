#pragma once

#include "app/core/workspace.h"

#include <span>

namespace tensai {

/// The lists of creatures and builds that a user keeps, one of each for a family of packs.
enum class MemberList : std::uint8_t { Opponents, Candidates };

/// Those whose ids the pack in use has.
std::vector<Member> recallMembers(const Workspace& workspace, MemberList list);

/// Changes the list from `seen` to `wanted`. What another window has added or removed since stays so, and so
/// do those that only other packs of the family can read. Throws an `Error`.
void rememberMembers(Workspace& workspace, MemberList list, std::span<const Member> seen,
                     std::span<const Member> wanted);

} // namespace tensai
