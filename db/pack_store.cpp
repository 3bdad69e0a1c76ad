#include "db/pack_store.h"

#include "db/retirement.h"
#include "db/rows/entry_rows.h"
#include "db/rows/rule_rows.h"
#include "db/sql/connection.h"
#include "db/sql/transaction.h"
#include "model/error.h"
#include "model/pack_editing.h"
#include "model/revision.h"
#include "model/text.h"

namespace tensai::db {

std::vector<PackSummary> PackStore::all() const {
    std::vector<PackSummary> packs;
    Query row =
        connection_.run("SELECT id, name, family, revision, starter_digest IS NOT NULL, "
                        "id IN (SELECT pack FROM rules WHERE layer = 'house') FROM packs ORDER BY id");
    while (row.next()) {
        packs.push_back({.id = row.number<PackId>(0),
                         .name = row.text(1),
                         .family = row.text(2),
                         .revision = row.text(3),
                         .isStarter = row.number<bool>(4),
                         .hasHouseRules = row.number<bool>(5)});
    }
    return packs;
}

std::set<PackId> PackStore::ofFamily(const QString& family) const {
    std::set<PackId> packs;
    for (Query row = connection_.run("SELECT id, family FROM packs"); row.next();) {
        if (sameName(row.text(1), family))
            packs.insert(row.number<PackId>(0));
    }
    return packs;
}

PackId PackStore::starter() const {
    return PackId{connection_.value("SELECT id FROM packs WHERE starter_digest IS NOT NULL").toLongLong()};
}

PackId PackStore::current() const {
    return PackId{connection_.value("SELECT pack FROM current_pack").toLongLong()};
}

void PackStore::makeCurrent(PackId id) {
    Transaction transaction(connection_);
    connection_.run("REPLACE INTO current_pack (id, pack) VALUES (1, ?)", id);
    transaction.commit();
}

PackPtr PackStore::load(PackId id) const {
    const Snapshot snapshot(connection_);
    PackData data = content(id);
    data.rules = readRules(connection_, id, RuleLayer::House, data.rules);
    return std::make_shared<const Pack>(std::move(data));
}

PackData PackStore::content(PackId id) const {
    const Snapshot snapshot(connection_);
    Query row = connection_.run("SELECT name, family FROM packs WHERE id = ?", id);
    if (!row.next())
        throw Error(connection_.path(), Tr::tr("The library has no such pack."));
    PackData data{.name = row.text(0), .family = row.text(1), .rules = ownRules(id)};
    readEntries(connection_, id, data);
    return data;
}

std::optional<PackId> PackStore::find(const PackData& data) const {
    const Snapshot snapshot(connection_);
    const QString revision = revisionOf(data);
    for (const PackSummary& stored : all()) {
        const bool mayBeIt =
            stored.name == data.name && (stored.hasHouseRules || stored.revision == revision);
        if (mayBeIt && content(stored.id) == data)
            return stored.id;
    }
    return std::nullopt;
}

PackId PackStore::add(const PackData& data) {
    Transaction transaction(connection_);
    const std::optional<PackId> found = find(data);
    const PackId id = found ? *found : insert(data);
    transaction.commit();
    return id;
}

void PackStore::replace(PackId id, const PackData& data) {
    refuseStarter(id);
    Transaction transaction(connection_);
    overwrite(id, withRetiredEntries(data, content(id)));
    transaction.commit();
}

void PackStore::save(PackId id, const EditedPack& edited) {
    refuseStarter(id);
    std::set<EntryKey> changed;
    for (const EntryChange& change : edited.done.entries)
        changed.insert(entryKey(change.after));
    const Pack& pack = *edited.pack;
    Transaction transaction(connection_);
    writeEntries(connection_, id, pack.data(), [&](EntryKey key) { return changed.contains(key); });
    connection_.run("UPDATE packs SET name = ?, revision = ? WHERE id = ?", pack.name(), pack.revision(), id);
    transaction.commit();
}

void PackStore::keepEntriesOf(PackId id, const PackData& older) {
    Transaction transaction(connection_);
    overwrite(id, withRetiredEntries(content(id), older));
    transaction.commit();
}

Rules PackStore::ownRules(PackId id) const {
    return readRules(connection_, id, RuleLayer::Own);
}

Rules PackStore::rulesInPlay(PackId id) const {
    const Snapshot snapshot(connection_);
    return readRules(connection_, id, RuleLayer::House, ownRules(id));
}

void PackStore::setHouseRules(PackId id, const Rules& rules) {
    Transaction transaction(connection_);
    PackData data = content(id);
    writeRules(connection_, id, RuleLayer::House, rules, data.rules);
    noteRevision(id, std::move(data));
    transaction.commit();
}

QString PackStore::starterDigest() const {
    return connection_.value("SELECT starter_digest FROM packs WHERE starter_digest IS NOT NULL").toString();
}

PackId PackStore::installStarter(const PackData& data, const QString& digest) {
    const bool first = starterDigest().isEmpty();
    const PackId id = first ? insert(data) : starter();
    if (!first)
        overwrite(id, withRetiredEntries(data, content(id)));
    connection_.run("UPDATE packs SET starter_digest = ? WHERE id = ?", digest, id);
    return id;
}

void PackStore::refuseStarter(PackId id) const {
    if (id == starter())
        throw Error(Tr::tr("The starter pack cannot be changed. Make a copy of it, and change that."));
}

PackId PackStore::insert(const PackData& data) {
    const auto id =
        connection_
            .run("INSERT INTO packs (name, family, revision) VALUES (?, ?, '')", data.name, data.family)
            .insertedId<PackId>();
    overwrite(id, data);
    return id;
}

void PackStore::overwrite(PackId id, const PackData& data) {
    connection_.run("UPDATE packs SET name = ?, family = ? WHERE id = ?", data.name, data.family, id);
    writeRules(connection_, id, RuleLayer::Own, data.rules);
    writeEntries(connection_, id, data);
    noteRevision(id, data);
}

// Stored so that listing the packs need not read them all.
void PackStore::noteRevision(PackId id, PackData data) {
    data.rules = rulesInPlay(id);
    connection_.run("UPDATE packs SET revision = ? WHERE id = ?", revisionOf(data), id);
}

} // namespace tensai::db
