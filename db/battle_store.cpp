#include "db/battle_store.h"

#include "db/rows/battle_rows.h"
#include "db/sql/connection.h"
#include "db/sql/transaction.h"
#include "model/error.h"
#include "model/formats/pack_json.h"
#include "model/text.h"

#include <QCryptographicHash>

namespace tensai::db {
namespace {

/// Of a row that starts with "turns, finished, winner".
BattleStanding standingIn(const Query& row) {
    return {row.number<int>(0), row.number<bool>(1), row.optional<Side>(2)};
}

} // namespace

std::vector<BattleSummary> BattleStore::all() const {
    Query row = connection_.run(
        "SELECT turns, finished, winner, id, started, mode, seat, a.player, b.player, a.team, b.team "
        "FROM battles JOIN battle_sides a ON a.battle = id AND a.side = 0 "
        "JOIN battle_sides b ON b.battle = id AND b.side = 1 ORDER BY started DESC, id DESC");
    std::vector<BattleSummary> battles;
    while (row.next()) {
        const BattleMode mode = *parseTerm<BattleMode>(row.text(5));
        battles.push_back({.id = row.number<BattleId>(3),
                           .started = QDateTime::fromMSecsSinceEpoch(row.number(4), Qt::UTC),
                           .mode = mode,
                           .homeSide = homeSideIn(mode, row.number<Side>(6)),
                           .players = {{row.text(7), row.text(8)}},
                           .teams = {{row.text(9), row.text(10)}},
                           .standing = standingIn(row)});
    }
    return battles;
}

std::optional<SavedBattle> BattleStore::find(BattleId id) const {
    const Snapshot snapshot(connection_);
    Query row = connection_.run("SELECT turns, finished, winner, revision, started, mode, json, "
                                "pack_revision, open_sheets, strength, "
                                "seed, conceded, chat, seat, sealed_choice, sealed_salt "
                                "FROM battles JOIN battle_packs ON digest = pack WHERE id = ?",
                                id);
    if (!row.next())
        return std::nullopt;
    BattleRecord record{.mode = *parseTerm<BattleMode>(row.text(5)),
                        .pack = readPack(row.text(6).toUtf8()),
                        .packRevision = row.text(7),
                        .openSheets = row.number<bool>(8),
                        .strength = *parseTerm<Strength>(row.text(9)),
                        .seed = row.number<std::uint64_t>(10),
                        .conceded = row.optional<Side>(11)};
    if (const auto chat = row.optional<ChatId>(12)) {
        record.chat = ChatLink{*chat, row.number<Side>(13)};
        if (!row.value(14).isNull())
            record.chat->sealed = Pick{row.text(14), QByteArray::fromHex(row.text(15).toLatin1())};
    }
    readBattleRows(connection_, id, record);
    return SavedBattle{id, row.number(3), QDateTime::fromMSecsSinceEpoch(row.number(4), Qt::UTC),
                       std::move(record), standingIn(row)};
}

std::optional<BattleId> BattleStore::findChat(ChatId chat, Side seat) const {
    Query row = connection_.run("SELECT id FROM battles WHERE chat = ? AND seat = ?", chat, seat);
    return row.next() ? row.optional<BattleId>(0) : std::nullopt;
}

std::optional<std::int64_t> BattleStore::revisionOf(BattleId id) const {
    Query row = connection_.run("SELECT revision FROM battles WHERE id = ?", id);
    return row.next() ? row.optional<std::int64_t>(0) : std::nullopt;
}

SavedBattle BattleStore::add(SavedBattle saved) {
    const BattleRecord& record = saved.record;
    const auto chat = record.chat ? std::optional(record.chat->id) : std::nullopt;
    const auto seat = record.chat ? std::optional(record.chat->seat) : std::nullopt;
    Transaction transaction(connection_);
    if (chat && findChat(*chat, *seat))
        throw Error(Tr::tr("You are in this battle already. Open it from the list of battles."));
    saved.revision = 1;
    saved.id = connection_
                   .run("INSERT INTO battles (revision, started, mode, pack, pack_revision, open_sheets, "
                        "strength, seed, chat, seat) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        saved.revision, saved.started.toMSecsSinceEpoch(), keyOf(record.mode),
                        keepPack(*record.pack), record.packRevision, record.openSheets,
                        keyOf(record.strength), record.seed, chat, seat)
                   .insertedId<BattleId>();
    writeBattleSides(connection_, saved.id, record);
    writeProgress(saved);
    transaction.commit();
    return saved;
}

SavedBattle BattleStore::extend(const SavedBattle& before, const BattleRecord& record,
                                const BattleStanding& standing) {
    Transaction transaction(connection_);
    const std::optional<std::int64_t> revision = revisionOf(before.id);
    if (!revision)
        throw Error(Tr::tr("This battle has been deleted in another window."));
    if (revision != before.revision)
        throw Error(Tr::tr("This battle has moved on in another window."));

    SavedBattle saved{before.id, before.revision + 1, before.started, record, standing};
    if (record.teams != before.record.teams) {
        const QString wholePack = packOf(saved.id);
        connection_.run("UPDATE battles SET pack = ? WHERE id = ?", keepPack(*record.pack), saved.id);
        dropPackIfUnused(wholePack);
        writeBattleSides(connection_, saved.id, record);
    }
    writeProgress(saved);
    transaction.commit();
    return saved;
}

std::optional<SavedBattle> BattleStore::remove(BattleId id) {
    Transaction transaction(connection_);
    std::optional<SavedBattle> saved = find(id);
    const QString pack = packOf(id);
    connection_.run("DELETE FROM battles WHERE id = ?", id);
    dropPackIfUnused(pack);
    transaction.commit();
    return saved;
}

QString BattleStore::keepPack(const Pack& pack) {
    const QByteArray json = writePack(pack.data());
    QString digest = QString::fromLatin1(QCryptographicHash::hash(json, QCryptographicHash::Sha256).toHex());
    connection_.run("INSERT OR IGNORE INTO battle_packs VALUES (?, ?)", digest, QString::fromUtf8(json));
    return digest;
}

void BattleStore::dropPackIfUnused(const QString& digest) {
    connection_.run("DELETE FROM battle_packs WHERE digest = ? AND NOT EXISTS "
                    "(SELECT 1 FROM battles WHERE pack = digest)",
                    digest);
}

QString BattleStore::packOf(BattleId id) const {
    return connection_.value("SELECT pack FROM battles WHERE id = ?", id).toString();
}

void BattleStore::writeProgress(const SavedBattle& saved) {
    const BattleRecord& record = saved.record;
    std::optional<QString> choice;
    std::optional<QString> salt;
    if (record.chat && record.chat->sealed) {
        choice = record.chat->sealed->choice;
        salt = QString::fromLatin1(record.chat->sealed->salt.toHex());
    }
    connection_.run("UPDATE battles SET revision = ?, sealed_choice = ?, sealed_salt = ?, conceded = ?, "
                    "turns = ?, finished = ?, winner = ? WHERE id = ?",
                    saved.revision, choice, salt, record.conceded, saved.standing.turns, saved.standing.over,
                    saved.standing.winner, saved.id);
    appendBattleHistory(connection_, saved.id, record);
}

} // namespace tensai::db
