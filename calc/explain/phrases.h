#pragma once

#include "calc/explain/naming.h"
#include "calc/preview/cell.h"

// The few words that tables, cells and longer sentences are made of.
namespace tensai {

/// "18%", rounded down so that "100%" is never short of the whole; "<1%" for a sliver.
QString percentText(int amount, int whole);

/// "66 (18%)".
QString hpText(int amount, int maxHp);

/// "1 in 16".
QString chanceText(Chance chance);

/// "30 Eidos", "20 Aether and 10 Eidos" or "nothing".
QString essenceText(const EnumMap<Essence, int>& amounts);
QString costText(const ReadyMove& move);

/// What a pairing does to an attack: "+25%", "full", "half", "blocked".
QString pairingText(Pairing pairing, const Rules& rules);

/// "Melee beats Ranged", "Aerial blocks Melee".
QString pairingReason(Action attack, std::optional<Action> guard, Pairing pairing);

/// "needs 50 Eidos, has 30", "asleep", "locked into Bear Hug".
QString hindranceText(const Naming& naming, const State& state, Side side, const CommandChoice& choice);

/// Why a move was not performed: "knocked out first", "stunned".
QString skipText(event::SkipReason reason);

/// One of a `Part`'s effects: "Grappled", "Speed -1", "-22 HP recoil".
QString effectText(const Event& effect);

/// What an attack does: "66 (18%)", "none", "40 to the decoy".
QString strikeText(const Strike& strike, int targetMaxHp);

/// Empty if `side` performed no attack.
QString strikeText(const Course& course, Side side);

} // namespace tensai
