#pragma once

#include "calc/arena/vocabulary.h"
#include "model/entries.h"
#include "model/rules.h"

namespace tensai::arena {

enum class ImpactKind : std::uint8_t {
    Mark,         ///< For `amount` beats.
    Heal,         ///< `amount` percent of the user's maximum HP, and so a fixed amount.
    HealByDamage, ///< `amount` percent of what was dealt.
    Recoil,       ///< `amount` percent of what was dealt.
    Cure,
    PassPoison,
    Sap,  ///< The target loses `amount` from both bars, and the user loses threat with it.
    Fade, ///< The user loses threat with every opponent.
    Consume,
};

/// What one of Tensai's effects does under an arena system.
struct Impact {
    ImpactKind kind{};
    Aim on = Aim::Self;
    int amount = 0;
    Mark mark{};
    std::optional<Status> status; ///< What the mark stands for, since a creature may be immune to that.
};

Impact impactOf(const Effect& effect, System system, const Rules& rules);

/// "poisons", "heals 50%".
QString describe(const Impact& impact);

} // namespace tensai::arena
