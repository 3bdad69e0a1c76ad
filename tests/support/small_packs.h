#pragma once

#include "tests/support/random_teams.h"

namespace tensai::test {

/// A search for a build in a pack that is small enough to try every one: about a thousand.
struct SmallCase {
    PackPtr pack;
    Member member;
    std::vector<Member> teammates; ///< None to two.
    std::vector<Member> opponents;
};

/// Retires all but a few of a pack's signs, weapons and trinkets, and of one creature's moves.
SmallCase randomSmallCase(Random& random, const Pack& whole);

/// Every legal build of a creature, but for the order of its moves and inner signs that do nothing.
std::vector<Member> everyBuild(const Pack& pack, CreatureId creature);

/// The same pack with its creatures so many times over, each copy with other stats.
PackPtr multipliedPack(const Pack& pack, int times);

} // namespace tensai::test
