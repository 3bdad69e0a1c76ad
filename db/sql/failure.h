#pragma once

#include <QString>

class QSqlError;

namespace tensai::db {

/// Throws what SQLite reported about the file at `path` in plain words: as a `StorageError`, unless a
/// constraint refused it.
[[noreturn]] void throwFailure(const QString& path, const QSqlError& error);

[[noreturn]] void throwDamaged(const QString& path);

/// Whether someone else held a lock.
bool isBusy(const QSqlError& error);

/// Makes a folder with its parents, or throws an `Error` that says why it cannot.
void makeFolder(const QString& path);

} // namespace tensai::db
