#pragma once

#include "db/battle_records.h"

// The rows that hang from a row of `battles`. The caller holds a `Snapshot` or a `Transaction`.
namespace tensai::db {

class Connection;

/// The players and their teams, in place of any that were there.
void writeBattleSides(Connection& connection, BattleId id, const BattleRecord& record);

/// The rounds and messages that are not there yet.
void appendBattleHistory(Connection& connection, BattleId id, const BattleRecord& record);

/// Fills in all of those. The record has its pack and, over chat, its link.
void readBattleRows(Connection& connection, BattleId id, BattleRecord& record);

} // namespace tensai::db
