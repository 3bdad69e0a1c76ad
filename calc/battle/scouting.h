#pragma once

#include "calc/battle/view.h"

namespace tensai {

/// What a member could have beside what is known. Each list is empty where there is nothing left to find out.
struct Suspects {
    std::vector<MoveId> moves;
    std::vector<SignId> signs; ///< Those that give its maximum HP.
    std::vector<WeaponId> weapons;
    std::vector<TrinketId> trinkets; ///< Without those that would have been announced.
};

Suspects suspectsOf(const Pack& pack, const SeenMember& seen);

/// Whether a creature can attack with an action type this turn, from the most to the least to fear.
enum class Threat : std::uint8_t {
    Known,    ///< With an attack that is known.
    Possible, ///< With one that it may have.
    ShortOfEssence,
    Hindered, ///< It is asleep, stunned or locked into something else.
    None,     ///< It can have no such attack.
};

/// Of a creature on the field that stands.
EnumMap<Action, Threat> threatsOf(const Pack& pack, const SeenMember& seen);

} // namespace tensai
