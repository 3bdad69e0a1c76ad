#pragma once

#include "calc/explain/naming.h"
#include "calc/preview/essence.h"
#include "calc/preview/follow_ups.h"
#include "calc/preview/repetition.h"

// Words for what lies beyond this turn.
namespace tensai {

/// "Razor is knocked out in 3 turns (Guiredaro must rest once). Guiredaro is left with 120 HP."
QString repetitionText(const Naming& naming, const Repetition& repetition);

/// "now", "next turn", "in 2 turns" or "never".
QString waitText(std::optional<int> turns);

/// "ready next turn", "ready next turn if it rests, else in 2 turns".
QString readinessText(const Readiness& readiness);

/// "Razor is Off-Balance", "Razor is Off-Balance by luck (1 in 16)".
QString openingText(const Naming& naming, const Opening& opening);

/// How an answer helps: "Melee counters it", "goes first". Empty if it does not.
QString escapeText(const Answer& answer, Side victim);

/// What the victim gives up for a way out: "25 Eidos", "the turn and its raised stats".
QString wayOutCost(const Setup& setup, const Opening& opening, Command command);

} // namespace tensai
