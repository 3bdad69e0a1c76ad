#pragma once

#include "db/battle_records.h"

namespace tensai::db {

class Connection;

class BattleStore {
public:
    explicit BattleStore(Connection& connection) : connection_(connection) {}

    /// Newest first.
    std::vector<BattleSummary> all() const;

    std::optional<SavedBattle> find(BattleId id) const;
    std::optional<BattleId> findChat(ChatId chat, Side seat) const;
    std::optional<std::int64_t> revisionOf(BattleId id) const;

    /// Gives it a new id. Only one battle can have a chat's seat.
    SavedBattle add(SavedBattle saved);

    /// Saves a later state of a battle. Throws an `Error` if anyone else has written or deleted it since
    /// `before` was read, so that no round is ever played, and no choice sealed, twice.
    SavedBattle extend(const SavedBattle& before, const BattleRecord& record, const BattleStanding& standing);

    /// Returns it as it last was, for `add` to bring back.
    std::optional<SavedBattle> remove(BattleId id);

private:
    QString keepPack(const Pack& pack);
    void dropPackIfUnused(const QString& digest);
    QString packOf(BattleId id) const;
    void writeProgress(const SavedBattle& saved);

    Connection& connection_;
};

} // namespace tensai::db
