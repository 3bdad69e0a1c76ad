#pragma once

#include "model/position.h"

// Which battles a report plays out. The same roster always gives the same ones.
namespace tensai {

/// So many duels, or none if there are no two members. Every pair meets once before any meets twice.
std::vector<Position> duelSchedule(const Pack& pack, std::span<const Member> roster, int count);

/// Likewise, of the pairs in which the second's element is strong against the first's. The first carries a
/// weapon that is strong against the second: its own if that is one, or else the one that hits hardest.
/// A pair that no weapon covers is left out.
std::vector<Position> underdogSchedule(const Pack& pack, std::span<const Member> roster, int count);

/// Battles between two random teams of six; none if the roster is smaller than that.
std::vector<Position> teamSchedule(const Pack& pack, std::span<const Member> roster, int count);

} // namespace tensai
