#pragma once

#include "model/formats/bits.h"
#include "model/pack.h"

#include <span>

// The parts that every code about teams shares.
namespace tensai {

void putFamily(BitWriter& bits, const Pack& pack);

/// Throws an `Error` if the code was made for another family of packs.
void takeFamily(BitReader& bits, const Pack& pack);

/// Up to six members, without their nicknames.
void putMembers(BitWriter& bits, std::span<const Member> members);

/// Throws an `Error` that names each id that the pack lacks.
std::vector<Member> takeMembers(BitReader& bits, const Pack& pack);

} // namespace tensai
