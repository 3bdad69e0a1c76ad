#include "db/backups.h"
#include "db/sql/transaction.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

#include <future>

using namespace tensai;
using namespace tensai::test;

class BackupsTest : public QObject {
    Q_OBJECT

    const QDateTime today_{QDate(2031, 3, 30), QTime(2, 30), Qt::UTC};

private slots:
    void aWorkerBacksUpWhatIsCommitted() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        addTeam(library, "Saved");
        const db::Transaction transaction(library.connection());
        addTeam(library, "Not yet");
        const auto backup =
            std::async(std::launch::async, [&] { return db::backUpIfDue(scratch.path); }).get();
        QCOMPARE(sampleTeamNames(db::Library(backup.value().path, editionWith())), {"Saved"});
    }

    void oneIsDueEachDay() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        QVERIFY(
            db::backUpIfDue(scratch.path, today_).value().path.endsWith("2031-03-30_02-30-00-000Z.sqlite"));
        QVERIFY(!db::backUpIfDue(scratch.path, today_.addDays(1).addSecs(-1)));
        QVERIFY(db::backUpIfDue(scratch.path, today_.addDays(1)));
    }

    void onlyTheNewestAreKept() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        db::backUp(scratch.path, today_);
        const QDir folder(db::backupFolder(scratch.path));
        scribbleOn(folder.filePath("my own copy.sqlite"), 0);
        scribbleOn(folder.filePath("killed.sqlite.unfinished-1"), 0);
        for (int day = 1; day <= 12; ++day)
            db::backUp(scratch.path, today_.addYears(100).addDays(day));

        const std::vector<db::Backup> backups = db::backupsOf(scratch.path);
        QCOMPARE(backups.size(), db::maxBackups);
        QCOMPARE(backups.front().made, today_.addYears(100).addDays(12));
        QCOMPARE(backups.back().made, today_.addYears(100).addDays(3));
        QVERIFY(folder.exists("my own copy.sqlite"));
        QVERIFY(!folder.exists("killed.sqlite.unfinished-1"));

        // The clock is put right.
        QVERIFY(QFile::exists(db::backUpIfDue(scratch.path, today_).value().path));
        QCOMPARE(db::backupsOf(scratch.path).size(), db::maxBackups);
    }

    void twoAtOneMomentAreBothKept() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        db::backUp(scratch.path, today_);
        db::backUp(scratch.path, today_);
        QCOMPARE(db::backupsOf(scratch.path).size(), 2U);
    }

    void aDamagedLibraryIsNotBackedUp() {
        const ScratchLibrary scratch;
        addTeam(db::Library(scratch.path, editionWith()), "Team");
        QVERIFY(!db::isDamaged(scratch.path));
        damageTeams(scratch.path);
        QVERIFY(db::isDamaged(scratch.path));
        QVERIFY_THROWS_EXCEPTION(db::DamagedLibrary, db::backUpIfDue(scratch.path));
        QVERIFY(QDir(db::backupFolder(scratch.path)).isEmpty());
    }

    void aMissingLibraryIsNotMade() {
        const ScratchLibrary scratch;
        QVERIFY(failureOf([&] { db::backUp(scratch.path); }).contains("no such file"));
        QVERIFY(QDir(scratch.folder.path()).isEmpty());
    }

    void aCopyNeverOverwrites() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        const ScratchLibrary target;
        scribbleOn(target.path, 0);
        QVERIFY(failureOf([&] { db::copyLibrary(scratch.path, target.path); }).contains("cannot be made"));
        QCOMPARE(bytesOf(target.path), QByteArray(100, 'x'));
        QCOMPARE(QDir(target.folder.path()).entryList(QDir::Files).size(), 1);
    }
};

TENSAI_SUITE(BackupsTest)
#include "backups_test.moc"
