#pragma once

#include "db/records.h"
#include "model/pack.h"

#include <set>

namespace tensai {
struct EditedPack;
}

namespace tensai::db {

class Connection;

/// The library's packs and their house rules. Content that is handed in must be valid.
class PackStore {
public:
    explicit PackStore(Connection& connection) : connection_(connection) {}

    /// Oldest first, and so the starter pack first.
    std::vector<PackSummary> all() const;

    std::set<PackId> ofFamily(const QString& family) const;

    PackId starter() const;
    PackId current() const;
    void makeCurrent(PackId id);

    /// The pack as it is played: under its house rules.
    PackPtr load(PackId id) const;

    /// The pack as it came.
    PackData content(PackId id) const;

    /// The stored pack that came with exactly this content.
    std::optional<PackId> find(const PackData& data) const;

    /// Stores a pack beside the others, unless `find` finds it.
    PackId add(const PackData& data);

    /// Gives a pack new content, keeping its house rules. Entries that `data` lacks are retired, since teams
    /// may use them. The starter pack is refused.
    void replace(PackId id, const PackData& data);

    /// Writes only what an edit changed. It must have been applied to what `load` gives now. The starter pack
    /// is refused.
    void save(PackId id, const EditedPack& edited);

    /// Takes in, as retired, the entries that only `older`, an earlier state of the same pack, has.
    void keepEntriesOf(PackId id, const PackData& older);

    Rules ownRules(PackId id) const;
    Rules rulesInPlay(PackId id) const;

    /// Only settings that differ from the pack's own are kept, so the others follow a replacement.
    void setHouseRules(PackId id, const Rules& rules);

private:
    friend class Library;

    /// Of the starter pack's JSON. Empty before the first start.
    QString starterDigest() const;
    PackId installStarter(const PackData& data, const QString& digest);

    void refuseStarter(PackId id) const;
    PackId insert(const PackData& data);
    void overwrite(PackId id, const PackData& data);
    void noteRevision(PackId id, PackData data);

    Connection& connection_;
};

} // namespace tensai::db
