#pragma once

#include "calc/analysis/audition.h"
#include "calc/analysis/build_space.h"

namespace tensai {

/// A few builds that differ in one part only, each with its score alone. The first is the one given.
struct Prospects {
    BuildPart part{};
    std::vector<Rated> builds;
};

/// For the weapon, the trinket, the moves and the sign of a member that is legal beside its teammates.
std::vector<Prospects> prospectsOf(Duels& duels, const Member& member, std::span<const Member> teammates,
                                   std::span<const Member> opponents);

} // namespace tensai
