#include "db/backups.h"

#include "db/damaged_library.h"
#include "db/schema/upgrade.h"
#include "db/sql/connection.h"
#include "db/sql/failure.h"
#include "model/text.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

namespace tensai::db {
namespace {

constexpr qint64 secondsPerDay = qint64{24} * 60 * 60;

// In UTC, so that names sort by age whatever the clocks do in spring.
constexpr QStringView dayFormat = u"yyyy-MM-dd";
constexpr QStringView timeFormat = u"HH-mm-ss-zzz'Z.sqlite'";
constexpr QLatin1String unfinishedMark(".unfinished-");

QString backupName(const QDateTime& made) {
    const QDateTime utc = made.toUTC();
    return utc.date().toString(dayFormat) + '_' + utc.time().toString(timeFormat);
}

QDateTime dateInName(const QString& name) {
    const QDate day = QDate::fromString(name.section('_', 0, 0), dayFormat);
    const QTime time = QTime::fromString(name.section('_', 1), timeFormat);
    return time.isValid() ? QDateTime(day, time, Qt::UTC) : QDateTime();
}

void requireFile(const QString& path) {
    if (!QFileInfo::exists(path))
        throw Error(path, Tr::tr("There is no such file."));
}

void checkSound(Connection& connection) {
    if (schemaVersion(connection) == 0 || connection.value("PRAGMA integrity_check(1)").toString() != "ok")
        throwDamaged(connection.path());
}

void removeOldBackups(const QString& libraryPath, const Backup& newest) {
    // A clock that was once wrong can make others look newer than this one.
    std::vector<Backup> others = backupsOf(libraryPath);
    std::erase_if(others, [&](const Backup& backup) { return backup.path == newest.path; });
    for (std::size_t index = maxBackups - 1; index < others.size(); ++index)
        QFile::remove(others[index].path);

    const QDir folder(backupFolder(libraryPath));
    for (const QFileInfo& leftover : folder.entryInfoList({'*' + unfinishedMark + '*'}, QDir::Files)) {
        if (leftover.lastModified().secsTo(newest.made) > secondsPerDay)
            QFile::remove(leftover.filePath());
    }
}

} // namespace

QString backupFolder(const QString& libraryPath) {
    return QFileInfo(libraryPath).absoluteFilePath() + ".backups";
}

std::vector<Backup> backupsOf(const QString& libraryPath) {
    std::vector<Backup> backups;
    const QDir folder(backupFolder(libraryPath));
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QDateTime made = dateInName(name); made.isValid())
            backups.push_back({folder.filePath(name), made});
    }
    return backups;
}

Backup backUp(const QString& libraryPath, const QDateTime& now) {
    requireFile(libraryPath);
    const QDir folder(backupFolder(libraryPath));
    makeFolder(folder.path());
    Backup backup{folder.filePath(backupName(now)), now};
    while (QFileInfo::exists(backup.path)) {
        backup.made = backup.made.addMSecs(1);
        backup.path = folder.filePath(backupName(backup.made));
    }
    copyLibrary(libraryPath, backup.path);
    removeOldBackups(libraryPath, backup);
    return backup;
}

std::optional<Backup> backUpIfDue(const QString& libraryPath, const QDateTime& now) {
    const auto isRecent = [&](const Backup& backup) { return qAbs(backup.made.secsTo(now)) < secondsPerDay; };
    if (std::ranges::any_of(backupsOf(libraryPath), isRecent))
        return std::nullopt;
    return backUp(libraryPath, now);
}

bool isDamaged(const QString& path) {
    requireFile(path);
    try {
        Connection connection(path);
        checkSound(connection);
        return false;
    } catch (const DamagedLibrary&) {
        return true;
    }
}

void copyLibrary(const QString& from, const QString& to) {
    requireFile(from);
    Connection connection(from);
    checkSound(connection);
    QFile copy(QFileInfo(to).absoluteFilePath() + unfinishedMark +
               QUuid::createUuid().toString(QUuid::Id128));
    auto discard = qScopeGuard([&] { copy.remove(); });
    if (copy.open(QIODevice::NewOnly)) {
        copy.close();
        connection.run("VACUUM INTO ?", copy.fileName());
    }
    if (copy.error() != QFile::NoError || !copy.rename(to))
        throw Error(to, fill(Tr::tr("A copy of the library cannot be made here: %1."), copy.errorString()));
    discard.dismiss();
}

} // namespace tensai::db
