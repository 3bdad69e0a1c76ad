#pragma once

#include "model/battle_record.h"

#include <QDateTime>

// What the library hands out of its battles.
namespace tensai {

enum class BattleId : qint64 {}; ///< Never reused.

struct SavedBattle {
    BattleId id{};
    std::int64_t revision = 0; ///< Rises with every write, so that a stale write is noticed.
    QDateTime started;
    BattleRecord record;
    BattleStanding standing;
};

/// Enough for a list, and nothing that a player may not know.
struct BattleSummary {
    BattleId id{};
    QDateTime started;
    BattleMode mode{};
    std::optional<Side> homeSide;
    PerSide<QString> players;
    PerSide<QString> teams;
    BattleStanding standing;
};

} // namespace tensai
