#pragma once

#include "model/any_entry.h"

namespace tensai {

struct EntryUse {
    EntryKey user;
    std::vector<const FieldSpec*> fields; ///< Those of the user that name the entry.
};

/// The entries that refer to this one, in the pack's order. Retired ones are left out.
std::vector<EntryUse> usesOf(const PackData& data, EntryKey used);

/// Whether a member is this creature, has this passive, or has chosen this sign, move or item.
bool uses(const Pack& pack, const Member& member, EntryKey used);
bool uses(const Pack& pack, const Team& team, EntryKey used);

} // namespace tensai
