#pragma once

#include "model/position.h"

namespace tensai {

/// Its statuses, stages, decoy and lock: "Aflame (3 turns)", "Speed +1", "Decoy (40 HP)".
QStringList conditionPhrases(const Pack& pack, const Combatant& combatant);

/// The same for each living member on the bench, with any bar that is not full: "Razor: 20 Eidos, Asleep".
QStringList benchPhrases(const Pack& pack, const Party& party);

} // namespace tensai
