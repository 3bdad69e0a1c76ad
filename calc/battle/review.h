#pragma once

#include "calc/battle/battle.h"

#include <stop_token>

// A battle with hindsight. It uses both teams in full, so it is only for a battle without secrets.
namespace tensai {

/// A choice that did worse than it might have against the opponent's best mix.
struct Slip {
    std::size_t moment = 0; ///< At which it was chosen.
    Side side{};
    Command chosen;
    Command better;  ///< The likeliest command of the side's own best mix.
    double loss = 0; ///< In the units of a position's value.

    bool operator==(const Slip&) const = default;
};

struct Appraisal {
    double value = 0;        ///< For the first side.
    std::vector<Slip> slips; ///< Of the round that followed, if one did.
};

/// By a fixed amount of work, so the same on any machine. After a stop it means nothing.
Appraisal appraise(const Battle& battle, std::size_t moment, const std::stop_token& stop = {});

/// The few worst slips, worst first.
std::vector<Slip> turningPoints(std::span<const Appraisal> appraisals);

/// "Turn 7: Player 1 chose Rest. Flare was better by 0.12."
QString slipText(const Battle& battle, const Slip& slip);

} // namespace tensai
