#pragma once

#include "model/pack.h"
#include "model/team.h"

// What seeds are made of. They are small, so that many can be tried each second.
namespace tensai::fuzz {

/// Numbers at both ends of every range.
PackPtr extremePack();

/// Only what these teams use.
PackPtr packOfOnly(const Pack& pack, const PerSide<Team>& teams);

/// Legal teams of up to `size` members.
PerSide<Team> smallTeams(const Pack& pack, int size, unsigned seed);

/// Packs of one or two creatures, cut from the sample, extreme and house-rules packs.
std::vector<PackPtr> smallPacks();

} // namespace tensai::fuzz
