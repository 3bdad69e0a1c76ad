#include "db/schema/upgrade.h"

#include "db/backups.h"
#include "db/sql/connection.h"
#include "db/sql/transaction.h"
#include "model/error.h"
#include "model/text.h"

namespace tensai::db {
namespace {

constexpr int applicationId = 0x54'53'4E'4C; // "TSNL"

int knownVersion(Connection& connection, int latest) {
    const int version = schemaVersion(connection);
    if (version > latest)
        throw Error(connection.path(), Tr::tr("This library is from a newer Tensai Lab, and has been left as "
                                              "it is. Update the program to open it."));
    return version;
}

void migrate(Connection& connection, const Migrations& migrations) {
    const int latest = static_cast<int>(migrations.size());
    Transaction transaction(connection);
    // Another program may have done it while this one waited for the lock.
    const int version = knownVersion(connection, latest);
    if (version == latest)
        return;
    if (version > 0)
        backUp(connection.path());
    for (int step = version; step < latest; ++step)
        connection.runScript(migrations[step]);
    if (connection.run("PRAGMA foreign_key_check").next())
        throw Error(connection.path(), Tr::tr("Upgrading the library would leave parts of it pointing at "
                                              "nothing, so it has been left as it is."));
    connection.run("PRAGMA application_id = " + QString::number(applicationId));
    connection.run("PRAGMA user_version = " + QString::number(latest));
    transaction.commit();
}

} // namespace

int schemaVersion(Connection& connection) {
    const Snapshot snapshot(connection);
    const int owner = connection.value("PRAGMA application_id").toInt();
    const int version = connection.value("PRAGMA user_version").toInt();
    if (owner == applicationId && version > 0)
        return version;
    if (owner == 0 && version == 0 && !connection.run("SELECT 1 FROM sqlite_schema").next())
        return 0;
    throw Error(
        connection.path(),
        Tr::tr("This is another program's database, not a Tensai Lab library. It has been left as it is."));
}

void upgrade(Connection& connection, const Migrations& migrations) {
    const int latest = static_cast<int>(migrations.size());
    const int version = knownVersion(connection, latest);
    connection.useWriteAheadLog();
    if (version < latest) {
        // Otherwise rebuilding a table would delete the rows that refer to it. A transaction ignores this
        // pragma.
        connection.run("PRAGMA foreign_keys = OFF");
        migrate(connection, migrations);
        connection.run("PRAGMA foreign_keys = ON");
    }
    connection.requireVersion(latest);
}

} // namespace tensai::db
