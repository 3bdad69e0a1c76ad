#pragma once

#include "calc/analysis/choices.h"

#include <span>

namespace tensai {

/// The fields that must stay as they are. Pinning an empty sign or move slot does nothing.
using Pins = EnumMap<BuildField, bool>;

/// What a search varies at once, the weightiest first.
enum class BuildPart : std::uint8_t { Weapon, Trinket, Moves, Sign, InnerSign };
template <>
inline constexpr std::size_t enumSize<BuildPart> = 5;

void copyPart(BuildPart part, const Build& from, Build& to);

/// All but the one in this place, which may be the first empty one.
std::vector<Member> teammatesOf(std::span<const Member> members, Place place);

/// The legal builds of one member beside its teammates.
class BuildSpace {
public:
    /// `pack` must outlive it. Throws an `Error` if something pinned is not legal.
    BuildSpace(const Pack& pack, const Member& member, std::span<const Member> teammates, Pins pinned = {});

    /// The member, with whatever was missing or not legal put right.
    const Member& start() const { return start_; }

    const std::vector<std::optional<SignId>>& signs() const { return signs_; }
    const std::vector<std::optional<TrinketId>>& trinkets() const { return trinkets_; }

    /// The members that differ from this one in one choice of the part. Some may be the same as it.
    std::vector<Member> around(const Member& member, BuildPart part) const;

    /// Without an inner sign that does nothing, unless the member came with that one.
    Member tidied(Member member) const;

private:
    void mendMoves(const Build& readyMade);
    void addMoveSwaps(const Member& member, std::vector<Member>& members) const;

    const Pack& pack_;
    Member start_;
    Pins pinned_;
    std::vector<std::optional<SignId>> signs_;
    std::vector<std::optional<SignId>> innerSigns_;
    std::vector<std::optional<WeaponId>> weapons_;
    std::vector<std::optional<TrinketId>> trinkets_;
    std::vector<MoveId> moves_;
    std::vector<MoveId> pinnedMoves_;
};

} // namespace tensai
