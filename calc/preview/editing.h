#pragma once

#include "model/position.h"

// Changes to a position that always leave one the rules could hold.
namespace tensai {

/// Gives a member the nearest condition to `wanted` that its build and place allow.
void setCondition(const Pack& pack, Party& party, Place place, const Condition& wanted);

/// Changes a member's build or creature. Full HP stays full; any other figure is kept if it fits.
void setMember(const Pack& pack, Party& party, Place place, const Member& member);

/// Puts another member on the field. The one that was there keeps only what lingers on the bench.
void setActive(Party& party, Place place);

/// The party must have room. The newcomer becomes the active member.
void addMember(const Pack& pack, Party& party, const Member& member);

/// The party must have another.
void removeMember(Party& party, Place place);

/// Who the party's members are, without their conditions.
std::vector<Member> membersOf(const Party& party);

/// A party made under `from`, as it is under another pack of the same family, or under other rules. What was
/// full stays full. Whatever `to` lacks is dropped; none if that leaves nobody.
std::optional<Party> refitted(const Pack& from, const Pack& to, const Party& party);

} // namespace tensai
