#pragma once

#include "db/battle_store.h"
#include "db/damaged_library.h"
#include "db/pack_store.h"
#include "db/schema/migrations.h"
#include "db/setting_store.h"
#include "db/team_store.h"
#include "model/starter.h"

#include <functional>
#include <memory>

namespace tensai::db {

/// What a version of the program brings to a library. The defaults are this version's.
struct Edition {
    Migrations migrations = schemaMigrations();
    QByteArray starterJson = starterPackJson();
    std::function<std::vector<Team>()> firstTeams = starterTeams;
};

/// One SQLite file, with a store for each topic. It belongs to the thread that opened it, and any number of
/// threads and programs may each open the same file. A call that returns has committed; one that throws an
/// `Error` has changed nothing.
class Library {
public:
    /// Makes the file and its folder, upgrades it and brings its starter pack up to date, as need be.
    explicit Library(const QString& path, const Edition& edition = {});
    ~Library();

    /// Opens this same library again, as it is, for whichever thread calls it.
    using Opener = std::function<std::unique_ptr<Library>()>;
    Opener opener() const;

    const QString& path() const;

    PackStore packs() const { return PackStore(*connection_); }
    TeamStore teams() const { return TeamStore(*connection_); }
    BattleStore battles() const { return BattleStore(*connection_); }
    SettingStore settings() const { return SettingStore(*connection_); }

    /// For a `Transaction` around several calls.
    Connection& connection() const { return *connection_; }

    /// Differs from its last value if anyone else has written since. It costs a few microseconds.
    std::int64_t outsideChanges() const;

private:
    explicit Library(std::unique_ptr<Connection> connection);

    void updateStarter(const Edition& edition) const;

    std::unique_ptr<Connection> connection_;
};

} // namespace tensai::db
