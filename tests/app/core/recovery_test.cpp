#include "app/core/recovery.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai;
using namespace tensai::test;

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void restoringAddsOnlyWhatIsMissing() {
        const ScratchLibrary scratch;
        db::Library library(scratch.path);
        addTeam(library, "Unchanged");
        const SavedTeam edited = addTeam(library, "Edited");
        const SavedTeam moved = addTeam(library, "Moved");
        const SavedTeam deletedTwin = addTeam(library, "Twin", "Ideas");
        addTeam(library, "Twin", "Ladder");
        const QString backup = db::backUp(scratch.path).path;
        const QByteArray backupBytes = bytesOf(backup);

        renameTeam(library, edited, "Edited since");
        db::TeamChange move{moved, moved};
        move.after->folder = "Elsewhere";
        library.teams().write({&move, 1});
        deleteTeam(library, deletedTwin);
        addTeam(library, "New");

        QCOMPARE(restoreBackup(library, backup).summary(), "Restored 2 teams.");
        QCOMPARE(sampleTeamNames(library),
                 QStringList({"Unchanged", "Edited since", "Moved", "Twin", "New", "Edited", "Twin"}));
        QCOMPARE(library.teams().all().back().folder, "Ideas");
        QVERIFY(restoreBackup(library, backup).summary().contains("already has"));
        QCOMPARE(library.teams().all().size(), 11U);
        QCOMPARE(bytesOf(backup), backupBytes);
    }

    void packsComeBackWithTheirHouseRules() {
        const ScratchLibrary old;
        const db::Library stillOpen(old.path);
        stillOpen.packs().setHouseRules(addTeam(stillOpen, "Team").pack, withGentlerElements({}));

        const ScratchLibrary scratch;
        db::Library library(scratch.path);
        library.packs().add(dataPack("conformance/plain.pack.json")->data());
        QCOMPARE(restoreBackup(library, old.path).summary(), "Restored one team and one pack.");
        const PackId pack = library.teams().all().back().pack;
        QVERIFY(library.packs().content(pack) == samplePack()->data());
        QCOMPARE(library.packs().load(pack)->rules().elementStrong, 150);
        QCOMPARE(library.packs().current(), library.packs().starter());
    }

    void aTeamOfAnOlderStarterPackComesBack() {
        PackData older = starterPack()->data();
        Creature dropped = older.creatures.front();
        dropped.id = CreatureId{999};
        dropped.name = "Dodo";
        older.creatures.push_back(dropped);
        const ScratchLibrary old;
        const db::Library oldLibrary(old.path, editionWith(older));
        oldLibrary.teams().add(oldLibrary.packs().starter(), std::vector<Team>{{"Extinct", {{dropped.id}}}});

        const ScratchLibrary scratch;
        db::Library library(scratch.path);
        QCOMPARE(restoreBackup(library, old.path).summary(), "Restored one team.");
        const PackPtr pack = library.packs().load(library.packs().starter());
        QVERIFY(pack->creatures[dropped.id].retired);
        QCOMPARE(library.teams().fitting(*pack).teams.back().team.name, "Extinct");
    }

    void aBadBackupIsNamedAndNotTakenForADamagedLibrary() {
        const ScratchLibrary scratch;
        db::Library library(scratch.path);
        const QString backup = db::backUp(scratch.path).path;
        const auto restore = [&] {
            return failureOf<db::DamagedLibrary>([&] { restoreBackup(library, backup); });
        };
        db::Connection(backup).run("PRAGMA user_version = 999");
        QVERIFY(failureOf(restore).startsWith(backup + ": This library is from a newer"));
        scribbleOn(backup, 0);
        QVERIFY(failureOf(restore).startsWith(backup + ": The file is damaged"));
    }

    void aDamagedLibraryIsSetAsideForTheLatestSoundBackup() {
        const ScratchLibrary scratch;
        for (const char* name : {"Monday", "Tuesday", "Wednesday"}) {
            addTeam(db::Library(scratch.path), name);
            db::backUp(scratch.path);
        }
        damageTeams(db::backupsOf(scratch.path).front().path);
        damageTeams(scratch.path);
        const QByteArray damaged = bytesOf(scratch.path);

        const auto aside = setAsideDamagedLibrary(scratch.path, latestSoundBackup(scratch.path));
        QCOMPARE(bytesOf(aside.value()), damaged);
        QCOMPARE(sampleTeamNames(db::Library(scratch.path)), QStringList({"Monday", "Tuesday"}));
        QCOMPARE(db::backupsOf(scratch.path).size(), 3U);
        QVERIFY(!setAsideDamagedLibrary(scratch.path, std::nullopt));
    }

    void withoutABackupTheNextStartIsAFirstOne() {
        const ScratchLibrary scratch;
        scribbleOn(scratch.path, 0);
        QVERIFY(!latestSoundBackup(scratch.path));
        QCOMPARE(bytesOf(setAsideDamagedLibrary(scratch.path, std::nullopt).value()), QByteArray(100, 'x'));
        QCOMPARE(db::Library(scratch.path).teams().all().size(), 4U);
    }

    void aWindowLeftOpenCannotSpoilTheRestoredLibrary() {
        const ScratchLibrary scratch;
        addTeam(db::Library(scratch.path), "Backed up");
        const db::Backup backup = db::backUp(scratch.path);
        damageTeams(scratch.path);
        std::optional<db::Library> leftOpen(scratch.path);
        leftOpen->settings().set("page", "only in the old log");

        QVERIFY(QFile::exists(setAsideDamagedLibrary(scratch.path, backup).value() + "-wal"));
        const db::Library restored(scratch.path);
        addTeam(restored, "Since");
        QVERIFY_THROWS_EXCEPTION(Error, leftOpen->settings().set("page", "lost"));
        leftOpen.reset();
        QVERIFY(!restored.settings().find("page"));
        QCOMPARE(sampleTeamNames(db::Library(scratch.path)), QStringList({"Backed up", "Since"}));
    }
};

TENSAI_SUITE(RecoveryTest)
#include "recovery_test.moc"
