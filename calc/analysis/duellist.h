#pragma once

#include "model/position.h"

namespace tensai {

/// Two members alone, at full HP and essence.
Position duelPosition(const Pack& pack, const Member& first, const Member& second);

/// Every creature that is not retired, in its ready-made build.
std::vector<Member> rosterOf(const Pack& pack);

/// A member as a duel sees it.
struct Duellist {
    Duellist(const Pack& pack, Member whole);

    Member member; ///< With its moves in a standard order.

    /// A hash of the numbers that can matter in a duel. Names, ids, the order of moves, an unused inner sign
    /// or attack stat, and a boost for moves that it lacks make no difference to it.
    std::uint64_t key;
};

std::vector<Duellist> duellistsOf(const Pack& pack, std::span<const Member> members);

} // namespace tensai
