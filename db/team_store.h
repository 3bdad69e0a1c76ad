#pragma once

#include "db/records.h"
#include "model/pack.h"

#include <optional>
#include <set>
#include <span>

namespace tensai::db {

class Connection;

/// An edit of one team, a deletion, or the return of a deleted team. At least one side is set.
struct TeamChange {
    std::optional<SavedTeam> before; ///< As its editor last saw it; none if it is deleted.
    std::optional<SavedTeam> after;  ///< None deletes it. Its revision is the store's to give.

    TeamId id() const { return before ? before->id : after->id; }
};

struct TeamsWritten {
    std::int64_t revision = 0; ///< Of every team that was written.
    std::vector<SavedTeam>
        otherVersions; ///< What someone else had written meanwhile, now teams of their own.
};

struct FittingTeams {
    std::vector<SavedTeam> teams; ///< Oldest first.
    int others = 0;               ///< How many saved teams do not fit.
};

/// Whether a team was saved under one of `family`, the packs of a pack's family, and that pack has its ids.
bool fits(const SavedTeam& saved, const Pack& pack, const std::set<PackId>& family);

class TeamStore {
public:
    explicit TeamStore(Connection& connection) : connection_(connection) {}

    /// Of every pack, oldest first.
    std::vector<SavedTeam> all() const;

    /// The teams of a pack's family whose ids it has.
    FittingTeams fitting(const Pack& pack) const;

    std::optional<SavedTeam> find(TeamId id) const;

    /// Adds all of them or none. They may be unfinished or illegal, but the pack must have their ids.
    std::vector<SavedTeam> add(PackId pack, std::span<const Team> teams, const QString& folder = {});

    /// The same for teams that each bring their pack and folder. They are given new ids.
    std::vector<SavedTeam> add(std::vector<SavedTeam> teams);

    /// Makes all of the changes or none. A version that a change's editor has not seen is never lost: it
    /// first becomes a team of its own.
    TeamsWritten write(std::span<const TeamChange> changes);

    /// How many were last saved under this pack.
    int countUnder(PackId pack) const;

    /// Puts those under another pack, which must have all of the first one's ids.
    void moveAll(PackId from, PackId to);

private:
    Connection& connection_;
};

/// Whether two saved teams hold the same, whatever their ids, revisions and packs.
bool holdTheSame(const std::optional<SavedTeam>& first, const std::optional<SavedTeam>& second);

} // namespace tensai::db
