#include "db/team_store.h"

#include "db/pack_store.h"
#include "db/rows/team_rows.h"
#include "db/sql/connection.h"
#include "db/sql/transaction.h"
#include "model/members.h"
#include "model/text.h"

#include <limits>

namespace tensai::db {
namespace {

std::optional<std::int64_t> revisionIn(const std::optional<SavedTeam>& saved) {
    return saved ? std::optional(saved->revision) : std::nullopt;
}

bool sameMembers(const std::optional<SavedTeam>& stored, const SavedTeam& saved) {
    return stored && stored->pack == saved.pack && stored->team.members == saved.team.members;
}

SavedTeam asOtherVersion(SavedTeam saved) {
    saved.team.name = fill(Tr::tr("%1 (other version)"), saved.team.name).trimmed();
    return saved;
}

} // namespace

bool holdTheSame(const std::optional<SavedTeam>& first, const std::optional<SavedTeam>& second) {
    if (!first || !second)
        return !first && !second;
    return first->folder == second->folder && first->team == second->team;
}

bool fits(const SavedTeam& saved, const Pack& pack, const std::set<PackId>& family) {
    return family.contains(saved.pack) && std::ranges::all_of(saved.team.members, [&](const Member& member) {
               return hasAllIds(pack, member);
           });
}

std::vector<SavedTeam> TeamStore::all() const {
    const Snapshot snapshot(connection_);
    return TeamReader(connection_).read(TeamId{}, TeamId{std::numeric_limits<std::int64_t>::max()});
}

FittingTeams TeamStore::fitting(const Pack& pack) const {
    const Snapshot snapshot(connection_);
    const std::set<PackId> family = PackStore(connection_).ofFamily(pack.family());
    FittingTeams fitting{all()};
    fitting.others = static_cast<int>(
        std::erase_if(fitting.teams, [&](const SavedTeam& saved) { return !fits(saved, pack, family); }));
    return fitting;
}

std::optional<SavedTeam> TeamStore::find(TeamId id) const {
    const Snapshot snapshot(connection_);
    return TeamReader(connection_).read(id);
}

std::vector<SavedTeam> TeamStore::add(PackId pack, std::span<const Team> teams, const QString& folder) {
    std::vector<SavedTeam> placed;
    placed.reserve(teams.size());
    for (const Team& team : teams)
        placed.push_back({.folder = folder, .team = team, .pack = pack});
    return add(std::move(placed));
}

std::vector<SavedTeam> TeamStore::add(std::vector<SavedTeam> teams) {
    Transaction transaction(connection_);
    TeamWriter writer(connection_);
    for (SavedTeam& saved : teams)
        saved = writer.add(std::move(saved));
    transaction.commit();
    return teams;
}

TeamsWritten TeamStore::write(std::span<const TeamChange> changes) {
    Transaction transaction(connection_);
    TeamReader reader(connection_);
    TeamWriter writer(connection_);
    TeamsWritten written{writer.revision()};
    for (const TeamChange& change : changes) {
        const bool seen = reader.revisionOf(change.id()) == revisionIn(change.before);
        const std::optional<SavedTeam> stored = seen ? change.before : reader.read(change.id());
        // A revision also moves on when an edit is undone, or when two people make the same one.
        if (!seen && stored && !holdTheSame(stored, change.before) && !holdTheSame(stored, change.after))
            written.otherVersions.push_back(writer.add(asOtherVersion(*stored)));

        if (!change.after)
            writer.remove(change.id());
        else if (sameMembers(stored, *change.after))
            writer.putHeading(*change.after);
        else
            writer.put(*change.after);
    }
    transaction.commit();
    return written;
}

int TeamStore::countUnder(PackId pack) const {
    return connection_.value("SELECT count(*) FROM teams WHERE pack = ?", pack).toInt();
}

void TeamStore::moveAll(PackId from, PackId to) {
    Transaction transaction(connection_);
    // A team and its members name the same pack, which holds again only after both statements.
    connection_.run("PRAGMA defer_foreign_keys = ON");
    connection_.run("UPDATE teams SET pack = ?, revision = ? WHERE pack = ?", to,
                    TeamWriter(connection_).revision(), from);
    connection_.run("UPDATE members SET pack = ? WHERE pack = ?", to, from);
    transaction.commit();
}

} // namespace tensai::db
