#pragma once

#include "calc/battle/view.h"

#include <stop_token>

namespace tensai {

/// The side that the solver plays.
inline constexpr Side partnerSide = Side::Second;

/// A whole position from what `side` knows: a seen creature gets its ready-made build where its own is
/// unknown, and one that has not appeared is taken to be like the side's own member in that place.
Position guessedPosition(const BattleView& view, Side side);

/// The sparring partner's command, in a battle that is not over. It depends only on the record's seed and
/// strength, and on what the partner's side may know. After a stop it means nothing.
Command partnerCommand(const Battle& battle, const BattleView& partnersView,
                       const std::stop_token& stop = {});

/// Up to six creatures of the pack in their ready-made builds, for an opponent that nobody has seen.
Team surpriseTeam(const Pack& pack, std::uint64_t seed);

} // namespace tensai
