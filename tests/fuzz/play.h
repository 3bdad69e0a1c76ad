#pragma once

#include "calc/arena/driver.h"
#include "tests/fuzz/target.h"

// Puts what a reader accepted to use, since `calc` trusts it.
namespace tensai::fuzz {

/// Resolves each pair of legal commands, and previews and words one of them.
void playTurn(const Pack& pack, const Position& position, Random& random);

/// Plays and words the start of a bout. Throws an `Error` if the player's order is refused.
void playBout(arena::Matchup matchup, arena::Player& player);

/// A turn and a bout between the pack's creatures, if it has any.
void playPack(const PackPtr& pack, Random& random);

} // namespace tensai::fuzz
