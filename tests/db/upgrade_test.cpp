#include "db/backups.h"
#include "db/schema/upgrade.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTest>

using namespace tensai;
using namespace tensai::test;

class UpgradeTest : public QObject {
    Q_OBJECT

    static db::Edition laterEdition(const db::Migrations& more) {
        db::Edition edition = editionWith();
        edition.migrations.insert(edition.migrations.end(), more.begin(), more.end());
        return edition;
    }

    static int versionOf(const QString& path) {
        db::Connection connection(path);
        return db::schemaVersion(connection);
    }

    static QStringList schemaOf(db::Connection& connection) {
        QStringList statements;
        for (db::Query row = connection.run("SELECT sql FROM sqlite_schema ORDER BY name"); row.next();)
            statements << row.text(0);
        return statements;
    }

    const int latest_ = static_cast<int>(db::schemaMigrations().size());

private slots:
    void everyReleasedVersionOpens() {
        const ScratchLibrary fresh;
        const QStringList freshSchema = schemaOf(db::Library(fresh.path).connection());
        for (int version = 1; version <= latest_; ++version) {
            const ScratchLibrary scratch;
            db::Connection(scratch.path)
                .runScript(readData(QString("libraries/version-%1.sql").arg(version)));
            QCOMPARE(versionOf(scratch.path), version);

            const db::Library library(scratch.path);
            QCOMPARE(schemaOf(library.connection()), freshSchema); // Or a released script has been edited.
            const PackId current = library.packs().current();
            QVERIFY(library.packs().content(current) == samplePack()->data());
            QVERIFY(library.packs().load(current)->rules() == withGentlerElements({}));
            const std::vector<SavedTeam> teams = library.teams().all();
            QCOMPARE(teams.size(), 5U);
            QCOMPARE(teams.back().folder, "Ladder");
            QVERIFY(teams.back().team == twoMemberTeam("Ember Wall"));
            QCOMPARE(library.teams().fitting(*library.packs().load(library.packs().starter())).others, 1);
            QCOMPARE(library.settings().find("page"), "teams");
            if (version < 2) // Before battles were saved.
                continue;
            const SavedBattle battle = library.battles().find(BattleId{1}).value();
            QVERIFY(battle.record.mode == BattleMode::Referee && battle.record.hasBothTeams());
            QCOMPARE(battle.record.rounds.size(), 2U);
            QVERIFY(battle.record.rounds.back().commands ==
                    (Commands{{Command::use(Slot::Move1), Command::rest()}}));
        }
    }

    void anUpgradeFollowsABackupAndKeepsEverything() {
        const ScratchLibrary scratch;
        const SavedTeam saved = addTeam(db::Library(scratch.path, editionWith()), "Old");
        QVERIFY(db::backupsOf(scratch.path).empty());

        // With foreign keys on, dropping the table would take every member with it.
        const QString rebuild =
            "CREATE TABLE next (id INTEGER PRIMARY KEY AUTOINCREMENT, pack, revision, folder, "
            "name, UNIQUE (id, pack));\n"
            "INSERT INTO next SELECT * FROM teams;\n"
            "DROP TABLE teams;\n"
            "ALTER TABLE next RENAME TO teams;\n";
        const db::Library library(scratch.path,
                                  laterEdition({rebuild, "ALTER TABLE teams ADD stars DEFAULT 3"}));
        QCOMPARE(versionOf(scratch.path), latest_ + 2);
        QVERIFY(library.teams().find(saved.id) == saved);
        QCOMPARE(library.connection().value("SELECT stars FROM teams").toInt(), 3);
        QCOMPARE(library.connection().value("PRAGMA foreign_keys").toInt(), 1);

        const std::vector<db::Backup> backups = db::backupsOf(scratch.path);
        QCOMPARE(backups.size(), 1U);
        QCOMPARE(versionOf(backups.front().path), latest_);
        QCOMPARE(sampleTeamNames(db::Library(backups.front().path, editionWith())), {"Old"});
    }

    void aFailedUpgradeChangesNothing_data() {
        QTest::addColumn<QString>("sql");
        QTest::newRow("a statement fails") << "UPDATE nowhere SET x = 1";
        QTest::newRow("references break") << "DELETE FROM creatures";
    }

    void aFailedUpgradeChangesNothing() {
        QFETCH(QString, sql);
        const ScratchLibrary scratch;
        addTeam(db::Library(scratch.path, editionWith()), "Old");
        const QByteArray before = bytesOf(scratch.path);
        const db::Edition broken = laterEdition({"UPDATE teams SET name = 'Changed'", sql});
        QVERIFY_THROWS_EXCEPTION(Error, db::Library(scratch.path, broken));
        QCOMPARE(bytesOf(scratch.path), before);
        QCOMPARE(sampleTeamNames(db::Library(scratch.path, editionWith())), {"Old"});
    }

    void thereIsNoUpgradeWithoutABackup() {
        const ScratchLibrary scratch;
        addTeam(db::Library(scratch.path, editionWith()), "Old");
        scribbleOn(db::backupFolder(scratch.path), 0); // A file where the folder belongs.
        QVERIFY_THROWS_EXCEPTION(Error, db::Library(scratch.path, laterEdition({"CREATE TABLE more (x)"})));
        QCOMPARE(versionOf(scratch.path), latest_);
    }

    void aNewerLibraryIsRefusedUntouched() {
        const ScratchLibrary scratch;
        addTeam(db::Library(scratch.path, laterEdition({"CREATE TABLE more (x)"})), "New");
        const QByteArray before = bytesOf(scratch.path);
        QVERIFY(failureOf([&] { db::Library{scratch.path}; }).contains("newer Tensai Lab"));
        QCOMPARE(bytesOf(scratch.path), before);
        QCOMPARE(QDir(scratch.folder.path()).entryList(QDir::Files), {"library.sqlite"});
    }

    void anotherProgramsDatabaseIsRefusedUntouched_data() {
        QTest::addColumn<QString>("sql");
        QTest::newRow("tables") << "CREATE TABLE teams (name)";
        QTest::newRow("an id") << "PRAGMA application_id = 7";
        QTest::newRow("a version") << "PRAGMA user_version = 1";
    }

    void anotherProgramsDatabaseIsRefusedUntouched() {
        QFETCH(QString, sql);
        const ScratchLibrary scratch;
        db::Connection(scratch.path).run(sql);
        const QByteArray before = bytesOf(scratch.path);
        QVERIFY(failureOf([&] { db::Library{scratch.path}; }).contains("another program"));
        QCOMPARE(bytesOf(scratch.path), before);
    }

    void anOlderProgramStopsWritingAfterAnUpgrade() {
        const ScratchLibrary scratch;
        const db::Library older(scratch.path, editionWith());
        const db::Library newer(scratch.path, laterEdition({"CREATE TABLE more (x)"}));
        QVERIFY(failureOf([&] { addTeam(older, "Old"); }).contains("newer Tensai Lab"));
        addTeam(newer, "New");
        QCOMPARE(sampleTeamNames(newer), {"New"});
    }
};

TENSAI_SUITE(UpgradeTest)
#include "upgrade_test.moc"
