#pragma once

#include "calc/arena/bout.h"

namespace tensai::arena {

/// The computer's pick among the moves that the user can pay for, by its side's tactics. It may pick none.
std::optional<Slot> moveByTactics(const Bout& bout, UnitId user, UnitId target, Dice& dice);

} // namespace tensai::arena
