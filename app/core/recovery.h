#pragma once

#include "db/backups.h"
#include "db/damaged_library.h"

// Getting things back from backups. db/backups.h makes and lists them.
namespace tensai {

namespace db {
class Library;
}

/// What a backup had and the library lacked.
struct Restored {
    int packs = 0;
    int teams = 0;
    int battles = 0;

    /// A sentence for the user.
    QString summary() const;
};

/// Adds what a backup, or any other library, has and this one lacks. Nothing is overwritten, and a team with
/// the same name and members is not added again. The backup is left as it is.
Restored restoreBackup(db::Library& library, const QString& backupPath);

/// The backup to offer for a damaged library: the newest that is sound.
std::optional<db::Backup> latestSoundBackup(const QString& libraryPath);

/// Moves a damaged library, which must be closed, to a dated name beside it, and returns that path. A copy of
/// `backup` takes its place; without one, the next start makes a new library. Does nothing, and returns
/// nothing, if the library is not damaged, as when another window has seen to it.
std::optional<QString> setAsideDamagedLibrary(const QString& libraryPath,
                                              const std::optional<db::Backup>& backup);

} // namespace tensai
