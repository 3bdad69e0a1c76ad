#pragma once

#include "db/records.h"
#include "db/sql/query.h"

#include <vector>

// Teams as rows of `teams` and `members`. The caller holds a `Snapshot` or a `Transaction`.
namespace tensai::db {

class TeamReader {
public:
    explicit TeamReader(Connection& connection);

    /// The teams with ids from `first` to `last`, in order.
    std::vector<SavedTeam> read(TeamId first, TeamId last);
    std::optional<SavedTeam> read(TeamId id);

    std::optional<std::int64_t> revisionOf(TeamId id);

private:
    Query teams_;
    Query members_;
    Query revision_;
};

/// Gives all that it writes one revision, higher than any before in the library.
class TeamWriter {
public:
    explicit TeamWriter(Connection& connection);

    std::int64_t revision() const { return revision_; }

    /// Saves it under a new id.
    SavedTeam add(SavedTeam saved);

    /// Saves it under its own id, whether or not that is there.
    void put(const SavedTeam& saved);

    /// Saves its name and folder, for a team whose pack and members are as they were.
    void putHeading(const SavedTeam& saved);

    void remove(TeamId id);

private:
    void addMembers(const SavedTeam& saved);

    std::int64_t revision_;
    Query putTeam_;
    Query addMember_;
    Query removeTeam_;
};

} // namespace tensai::db
