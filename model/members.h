#pragma once

#include "model/pack.h"

// What a member's ids mean in a pack.
namespace tensai {

inline constexpr int maxStat = 99'999;

/// Its nickname, or else its creature's name.
QString displayName(const Pack& pack, const Member& member);

/// Base stats with the sign's changes: the first step of every stat, and the only one for HP.
Stats statsWithSign(const Pack& pack, const Member& member);

int maxHp(const Pack& pack, const Member& member);

/// The move or weapon in a slot, or null.
const Technique* techniqueIn(const Pack& pack, const Build& build, Slot slot);

struct Affinity {
    std::optional<Element> element;
    Essence essence{};
};

/// A move's element and essence as this build uses it. None for a Zodiac move without any sign.
std::optional<Affinity> affinityOf(const Pack& pack, const Build& build, const Technique& technique);

/// The moves that a creature may take: its pool, then the Zodiac move. Retired moves are left out.
std::vector<MoveId> learnableMoves(const Pack& pack, const Creature& creature);

/// Whether the pack has every id that the member uses.
bool hasAllIds(const Pack& pack, const Member& member);

} // namespace tensai
