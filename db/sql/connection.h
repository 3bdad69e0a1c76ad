#pragma once

#include "db/sql/query.h"

#include <QSqlDatabase>

namespace tensai::db {

/// An open SQLite file with foreign keys on and every commit synced. Failures are thrown as `Error`s.
class Connection {
public:
    /// Makes the file if there is none, but writes nothing to it.
    explicit Connection(const QString& path);

    /// Which file a connection has open, and what it expects of it.
    struct Identity {
        QString path;
        std::optional<quint64> inode;
        std::optional<int> requiredVersion;
    };

    /// Opens the very same file again, and never one that has taken its name.
    explicit Connection(Identity identity);

    const Identity& identity() const { return identity_; }
    const QString& path() const { return identity_.path; }

    /// Runs one statement with a value for each `?`.
    template <class... Values>
    Query run(const QString& sql, const Values&... values) {
        Query query(*this, sql);
        query.run(values...);
        return query;
    }

    /// The first value of the first row; invalid if there is no row.
    template <class... Values>
    QVariant value(const QString& sql, const Values&... values) {
        Query query = run(sql, values...);
        return query.next() ? query.value(0) : QVariant();
    }

    /// Runs statements, each of which ends with a semicolon at the end of a line.
    void runScript(const QString& script);

    /// Lets readers and a writer work at once. This is recorded in the file.
    void useWriteAheadLog();

    /// From now on a write is refused if the schema has another version, as after a newer program's start.
    void requireVersion(int version) { identity_.requiredVersion = version; }

private:
    friend class Query;
    friend class Snapshot;
    friend class Transaction;

    /// Qt keeps connections by name, and wants each removed after its last handle is gone.
    struct Registration {
        Registration();
        ~Registration();
        Registration(const Registration&) = delete;
        Registration& operator=(const Registration&) = delete;

        QString name;
    };

    void checkStillOurs();
    void runIgnoringFailure(const QString& sql) noexcept;

    Identity identity_;
    Registration registration_;
    QSqlDatabase database_;
    int openScopes_ = 0;
};

} // namespace tensai::db
