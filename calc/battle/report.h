#pragma once

#include "calc/battle/view.h"

// A battle in words that anyone may read.
namespace tensai {

/// A step as the log has it, with the passive or trinket that it gives away.
QString logLine(const Step& step);

/// The round that led to a moment and how it left the field, for a chat or a terminal.
QString reportOf(const Battle& battle, const Chronicle& chronicle, std::size_t moment);

/// "Player 1 wins: Player 2 conceded." Empty if the battle goes on.
QString resultText(const Battle& battle);

/// "You win", "Player 2 wins", "A draw", "Unfinished: turn 3".
QString standingText(const BattleStanding& standing, const PerSide<QString>& players,
                     std::optional<Side> home);

/// "Sparring · your partner knows your builds".
QString termsText(const BattleRecord& record);

/// "You" for the home side.
QString playerName(const BattleRecord& record, Side side);

PerSide<QString> teamNamesOf(const BattleRecord& record);

/// "Ember Wall v Player 2": each side by its team, or else by its player.
QString versusText(const PerSide<QString>& players, const PerSide<QString>& teams);

} // namespace tensai
