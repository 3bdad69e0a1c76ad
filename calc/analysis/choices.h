#pragma once

#include "model/pack.h"

#include <variant>

// What a player may choose for each part of a member, and the member that results.
namespace tensai {

/// In the order in which a member is filled in.
enum class BuildField : std::uint8_t { Creature, Sign, InnerSign, Move1, Move2, Move3, Weapon, Trinket };
template <>
inline constexpr std::size_t enumSize<BuildField> = 8;

/// "Inner sign".
QString titleOf(BuildField field);

/// One place of a team or side that is being filled in.
struct Draft {
    PackPtr pack;
    std::vector<Member> members;
    Place place = 0; ///< `members.size()` stands for a new member, which has only its creature to choose.

    /// Null for a new member.
    const Member* member() const { return place < members.size() ? &members[place] : nullptr; }

    /// The members, with this one in the place.
    std::vector<Member> with(const Member& chosen) const;
};

/// An entry of the draft's pack, or nothing, which empties the field.
using Choice =
    std::variant<std::monostate, const Creature*, const Sign*, const Move*, const Weapon*, const Trinket*>;

/// Null for the empty choice.
const Entry* entryOf(const Choice& choice);

/// Null unless it is a move or a weapon.
const Technique* techniqueOf(const Choice& choice);

/// What the field holds now.
Choice choiceIn(const Draft& draft, BuildField field);

/// The first field that is empty though a legal member needs it.
std::optional<BuildField> firstFieldToFill(const Draft& draft);

/// Whether a legal member cannot leave it empty.
constexpr bool isRequired(BuildField field) {
    return field != BuildField::InnerSign && field < BuildField::Weapon;
}

/// Everything that the field may hold, in the pack's order, and what it holds now even if it may not.
std::vector<Choice> choicesFor(const Draft& draft, BuildField field);

/// Another creature comes in its ready-made build. A move that is in another slot swaps places.
Member memberWith(const Draft& draft, BuildField field, const Choice& choice);

} // namespace tensai
