#pragma once

#include "model/vocabulary.h"

namespace tensai {

/// Every random event of one turn, decided beforehand. Those that do not come up are ignored.
struct Luck {
    Side winsSpeedTie = Side::First;
    PerSide<bool> knocksOffBalance; ///< By the attacker's side.

    bool operator==(const Luck&) const = default;
};

} // namespace tensai
