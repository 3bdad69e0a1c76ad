#include "app/core/recovery.h"

#include "db/library.h"
#include "db/sql/transaction.h"
#include "model/text.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>
#include <set>
#include <unordered_map>

namespace tensai {
namespace {

struct BackedUpPack {
    PackSummary summary;
    PackData content;
    Rules rulesInPlay;
};

struct BackupContents {
    std::vector<BackedUpPack> packs;
    std::vector<SavedTeam> teams;
    std::vector<SavedBattle> battles; ///< Only those that the library lacks.
};

/// A battle is known by when it started, however far it has come since.
std::vector<SavedBattle> battlesOnlyIn(const db::Library& backup, const db::Library& library) {
    std::set<QDateTime> present;
    for (const BattleSummary& battle : library.battles().all())
        present.insert(battle.started);
    std::vector<SavedBattle> missing;
    for (const BattleSummary& battle : backup.battles().all()) {
        if (present.contains(battle.started))
            continue;
        SavedBattle saved = *backup.battles().find(battle.id);
        const std::optional<ChatLink>& chat = saved.record.chat;
        if (!chat || !library.battles().findChat(chat->id, chat->seat))
            missing.push_back(std::move(saved));
    }
    return missing;
}

/// Reads a copy, since opening an old backup upgrades it.
BackupContents readBackup(const QString& backupPath, const db::Library& library) {
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Error(backupPath, fill(Tr::tr("No temporary folder can be made: %1."), scratch.errorString()));
    try {
        const QString copy = scratch.filePath("backup.sqlite");
        db::copyLibrary(backupPath, copy);
        const db::Library backup(copy);
        BackupContents contents{.teams = backup.teams().all(), .battles = battlesOnlyIn(backup, library)};
        for (const PackSummary& pack : backup.packs().all())
            contents.packs.push_back(
                {pack, backup.packs().content(pack.id), backup.packs().rulesInPlay(pack.id)});
        return contents;
    } catch (const Error& error) {
        // Not as `DamagedLibrary`, which callers would take to mean the library in use.
        throw Error(backupPath, error.problems().front().cause);
    }
}

/// Returns the library's id for it.
PackId restorePack(db::PackStore packs, const BackedUpPack& pack, Restored& restored) {
    if (pack.summary.isStarter) {
        packs.keepEntriesOf(packs.starter(), pack.content);
        return packs.starter();
    }
    if (const std::optional<PackId> found = packs.find(pack.content))
        return *found;
    const PackId id = packs.add(pack.content);
    packs.setHouseRules(id, pack.rulesInPlay);
    ++restored.packs;
    return id;
}

/// The teams of a library, each of which can stand for one team of a backup.
class Counterparts {
public:
    explicit Counterparts(const db::Library& library) {
        for (const PackSummary& pack : library.packs().all())
            families_[pack.id] = pack.family;
        for (SavedTeam& saved : library.teams().all()) {
            const std::size_t hash = hashOf(saved.team);
            teams_.emplace(hash, std::move(saved));
        }
    }

    /// Uses up a team like this one, if there is one.
    bool take(const SavedTeam& wanted, bool inSameFolder) {
        const auto [first, last] = teams_.equal_range(hashOf(wanted.team));
        const auto found = std::find_if(first, last, [&](const auto& entry) {
            const SavedTeam& saved = entry.second;
            return (!inSameFolder || saved.folder == wanted.folder) && saved.team == wanted.team &&
                   families_.at(saved.pack) == families_.at(wanted.pack);
        });
        if (found == last)
            return false;
        teams_.erase(found);
        return true;
    }

private:
    static std::size_t hashOf(const Team& team) {
        std::size_t hash = qHash(team.name);
        for (const Member& member : team.members) {
            hash = qHashMulti(hash, indexOf(member.creature), member.nickname);
            for (const MoveId move : member.build.moves)
                hash = qHashMulti(hash, indexOf(move));
        }
        return hash;
    }

    std::map<PackId, QString> families_;
    std::unordered_multimap<std::size_t, SavedTeam> teams_;
};

void moveFile(const QString& from, const QString& to) {
    QFile file(from);
    if (file.exists() && !file.rename(to))
        throw Error(from, fill(Tr::tr("It cannot be moved: %1."), file.errorString()));
}

} // namespace

QString Restored::summary() const {
    QStringList parts;
    if (teams > 0)
        parts << counted(teams, Tr::tr("one team"), Tr::tr("%1 teams"));
    if (battles > 0)
        parts << counted(battles, Tr::tr("one battle"), Tr::tr("%1 battles"));
    if (packs > 0)
        parts << counted(packs, Tr::tr("one pack"), Tr::tr("%1 packs"));
    return parts.isEmpty() ? Tr::tr("The library already has every team and pack of that backup.")
                           : fill(Tr::tr("Restored %1."), listed(parts));
}

Restored restoreBackup(db::Library& library, const QString& backupPath) {
    BackupContents backup = readBackup(backupPath, library);
    Restored restored;
    db::Transaction transaction(library.connection());
    std::map<PackId, PackId> packIds;
    for (const BackedUpPack& pack : backup.packs)
        packIds[pack.summary.id] = restorePack(library.packs(), pack, restored);
    for (SavedTeam& saved : backup.teams)
        saved.pack = packIds.at(saved.pack);

    // A team that has only been moved to another folder is still there.
    Counterparts present(library);
    for (const bool inSameFolder : {true, false})
        std::erase_if(backup.teams,
                      [&](const SavedTeam& saved) { return present.take(saved, inSameFolder); });
    restored.teams = static_cast<int>(library.teams().add(std::move(backup.teams)).size());
    for (const SavedBattle& battle : backup.battles)
        library.battles().add(battle);
    restored.battles = static_cast<int>(backup.battles.size());
    transaction.commit();
    return restored;
}

std::optional<db::Backup> latestSoundBackup(const QString& libraryPath) {
    for (const db::Backup& backup : db::backupsOf(libraryPath)) {
        try {
            if (!db::isDamaged(backup.path))
                return backup;
        } catch (const Error&) {
            continue; // One that cannot be read is no more use than a damaged one.
        }
    }
    return std::nullopt;
}

std::optional<QString> setAsideDamagedLibrary(const QString& libraryPath,
                                              const std::optional<db::Backup>& backup) {
    if (!QFileInfo::exists(libraryPath) || !db::isDamaged(libraryPath))
        return std::nullopt;
    const QString path = QFileInfo(libraryPath).canonicalFilePath();
    const QString date = QDateTime::currentDateTime().toString(u"yyyy-MM-dd_HH-mm-ss-zzz");
    QString aside = path + ".damaged-" + date;
    const QString replacement = path + ".restored-" + date;
    if (backup)
        db::copyLibrary(backup->path, replacement);
    // SQLite's side files go first: left behind, they would be applied to the file that takes the name.
    for (const char* ending : {"-wal", "-shm", "-journal", ""})
        moveFile(path + ending, aside + ending);
    moveFile(replacement, path);
    return aside;
}

} // namespace tensai
