#pragma once

#include <QDateTime>
#include <QString>

#include <optional>
#include <vector>

// Each function opens its own connection, so any thread may call it while the library is in use.
namespace tensai::db {

inline constexpr std::size_t maxBackups = 10;

struct Backup {
    QString path;
    QDateTime made;
};

/// Beside the library.
QString backupFolder(const QString& libraryPath);

/// Newest first.
std::vector<Backup> backupsOf(const QString& libraryPath);

/// Makes a dated copy, then removes the oldest beyond `maxBackups`. A damaged library throws `DamagedLibrary`
/// instead, and so never pushes out a sound backup.
Backup backUp(const QString& libraryPath, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Backs up, unless a backup was made in the last day.
std::optional<Backup> backUpIfDue(const QString& libraryPath,
                                  const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Reads the whole of a library or backup to see whether it is damaged. Other failures are thrown.
bool isDamaged(const QString& path);

/// Copies a sound library or backup, as it is at one moment, to a new file that appears whole or not at all.
void copyLibrary(const QString& from, const QString& to);

} // namespace tensai::db
