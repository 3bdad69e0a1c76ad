#pragma once

#include "calc/analysis/suggestions.h"
#include "calc/solver/matrix_game.h"

// What the analyses of a team say, in words.
namespace tensai {

/// "63.2".
QString scoreText(double score);

/// "+1.4".
QString gainText(double gain);

/// "3 turns ahead".
QString depthText(int depth);

/// Its signs, moves and items on one line.
QString buildText(const Pack& pack, const Build& build);

/// "a, b and 7 more", for a list that may be long.
QString firstFew(const QStringList& names, qsizetype most);

/// The score, and against how many opponents somebody is ahead.
QString teamSummary(const DuelTable& table);

QString leadsText(const Pack& pack, std::span<const Member> members, const Equilibrium& leads);

/// "Swap Razor for Tortoice". It is also the name of the undo step.
QString suggestionTitle(const Pack& pack, std::span<const Member> before, const Suggestion& suggestion);

/// "Team score 61.0 → 64.2 (+3.2)".
QString scoreChangeText(double before, double after);

/// "Fixes Razor and Tortoice.", or "Gives up no matchup."
QString flipsText(const Pack& pack, std::span<const Member> opponents, const Shifts& shifts, Flip flip);

} // namespace tensai
