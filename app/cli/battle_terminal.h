#pragma once

#include "app/core/battle_session.h"

namespace tensai::cli {

/// Plays a sparring or refereed battle by lines from standard input, until it ends, "quit", or no input is
/// left.
void playOnTerminal(BattleSession& session);

/// Each round's report from `firstMoment` on, with a blank line after it.
void printReports(const BattleSession& session, std::size_t firstMoment);

} // namespace tensai::cli
