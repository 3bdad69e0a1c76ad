#include "db/sql/connection.h"

#include "db/sql/failure.h"
#include "db/storage_error.h"
#include "model/text.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QSqlError>
#include <QThread>

#include <sys/stat.h>

#include <atomic>

namespace tensai::db {
namespace {

constexpr int busyTimeoutMs = 5'000;

std::optional<quint64> inodeOf(const QString& path) {
    struct stat status{};
    if (stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return status.st_ino;
}

/// Reading a read-only library leaves read-only side files, which would keep it so once it is writable again.
void unlockSideFiles(const QString& path) {
    for (const char* ending : {"-wal", "-shm"}) {
        const QFileInfo side(path + ending);
        if (side.exists() && !side.isWritable())
            QFile::setPermissions(side.filePath(), QFile::permissions(path));
    }
}

void checkInPlace(const Connection::Identity& identity) {
    // SQLite would go on writing to a file that nobody will open again.
    if (identity.inode && inodeOf(identity.path) != identity.inode)
        throw StorageError(identity.path,
                           Tr::tr("The library has been moved, replaced or deleted since it was "
                                  "opened. Start Tensai Lab again."));
}

} // namespace

Connection::Registration::Registration() {
    static std::atomic<int> count;
    name = "tensai-" + QString::number(++count);
}

Connection::Registration::~Registration() {
    QSqlDatabase::removeDatabase(name);
}

// The path is made absolute so that SQLite never takes it for ":memory:" or a "file:" address.
Connection::Connection(const QString& path) : Connection(Identity{QFileInfo(path).absoluteFilePath()}) {}

Connection::Connection(Identity identity)
    : identity_(std::move(identity)), database_(QSqlDatabase::addDatabase("QSQLITE", registration_.name)) {
    checkInPlace(identity_);
    unlockSideFiles(path());
    database_.setDatabaseName(path());
    database_.setConnectOptions("QSQLITE_BUSY_TIMEOUT=" + QString::number(busyTimeoutMs));
    if (!database_.open())
        throwFailure(path(), database_.lastError());
    identity_.inode = inodeOf(path());
    run("PRAGMA foreign_keys = ON");
    run("PRAGMA synchronous = FULL");
}

void Connection::runScript(const QString& script) {
    for (const QString& statement : script.split(";\n")) {
        if (!statement.trimmed().isEmpty())
            run(statement);
    }
}

void Connection::useWriteAheadLog() {
    // When two programs switch at once, SQLite turns one away without waiting for the busy timeout.
    const QDeadlineTimer deadline(busyTimeoutMs);
    QSqlQuery query(database_);
    while (!query.exec("PRAGMA journal_mode = WAL")) {
        if (!isBusy(query.lastError()) || deadline.hasExpired())
            throwFailure(path(), query.lastError());
        QThread::msleep(2);
    }
}

void Connection::checkStillOurs() {
    checkInPlace(identity_);
    if (identity_.requiredVersion && value("PRAGMA user_version").toInt() != *identity_.requiredVersion)
        throw StorageError(path(),
                           Tr::tr("A newer Tensai Lab has upgraded the library. Use that one from now on."));
}

void Connection::runIgnoringFailure(const QString& sql) noexcept {
    QSqlQuery(database_).exec(sql);
}

} // namespace tensai::db
