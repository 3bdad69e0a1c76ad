#include "tests/support/bad_disks.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QTest>

#include <future>
#include <latch>

using namespace tensai;
using namespace tensai::test;

class LibraryTest : public QObject {
    Q_OBJECT

    static QString openingFailure(const QString& path) {
        return failureOf([&] { addTeam(db::Library(path, editionWith()), "New"); });
    }

private slots:
    void theFirstStartInstallsTheStarterPackAndItsTeams() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.folder.filePath("new/folder ?#%/ünï.sqlite"));
        QVERIFY(library.packs().load(library.packs().current())->data() == starterPack()->data());
        QVERIFY(library.packs().all().front().isStarter);
        QCOMPARE(library.teams().all().size(), 4U);
        QVERIFY(std::ranges::equal(library.teams().all(), starterTeams(), {}, &SavedTeam::team));
        QCOMPARE(library.connection().value("PRAGMA journal_mode").toString(), "wal");
        QCOMPARE(library.connection().value("PRAGMA synchronous").toInt(), 2);
    }

    void anOrdinaryStartWritesNothing() {
        const ScratchLibrary scratch;
        const db::Library first(scratch.path);
        const std::int64_t changes = first.outsideChanges();
        const db::Library second(scratch.path);
        QCOMPARE(first.outsideChanges(), changes);
    }

    void firstStartsAtOnceAllWork() {
        constexpr int programs = 4;
        for (int round = 0; round < 8; ++round) {
            const ScratchLibrary scratch;
            std::latch ready(programs);
            std::array<std::future<std::size_t>, programs> teamCounts;
            for (auto& count : teamCounts) {
                count = std::async(std::launch::async, [&] {
                    ready.arrive_and_wait();
                    return db::Library(scratch.path).teams().all().size();
                });
            }
            for (auto& count : teamCounts)
                QCOMPARE(count.get(), 4U);
        }
    }

    void aNewStarterPackKeepsTeamsAndHouseRules() {
        const ScratchLibrary scratch;
        db::Edition edition = editionWith();
        edition.firstTeams = [] { return std::vector{twoMemberTeam("Deleted"), twoMemberTeam("Kept")}; };
        {
            const db::Library library(scratch.path, edition);
            deleteTeam(library, library.teams().all().front());
            library.packs().setHouseRules(library.packs().starter(), withGentlerElements({}));
        }
        PackData next = sampleWithoutBrinefin();
        next.moves.back().power = 777;
        next.rules = {.elementStrong = 300, .turnLimit = 42};
        edition.starterJson = writePack(next);

        const db::Library library(scratch.path, edition);
        const PackPtr pack = library.packs().load(library.packs().current());
        QCOMPARE(library.packs().all().size(), 1U);
        QCOMPARE(library.packs().all().front().revision, pack->revision());
        QCOMPARE(pack->data().moves.back().power, 777);
        QVERIFY(pack->creatures[CreatureId{7}].retired);
        QVERIFY(pack->rules() == withGentlerElements({.turnLimit = 42}));
        QCOMPARE(sampleTeamNames(library), {"Kept"});
    }

    void settingsLast() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        QVERIFY(!library.settings().find("page"));
        library.settings().set("page", "teams");
        QCOMPARE(db::Library(scratch.path, editionWith()).settings().find("page"), "teams");
        library.settings().set("page", {});
        QCOMPARE(library.settings().find("page"), "");
    }

    void constraintsRefuse_data() {
        QTest::addColumn<QString>("sql");
        for (const char* sql : {
                 "UPDATE creatures SET stats_hp = 0",
                 "UPDATE creatures SET stats_speed = 'fast'",
                 "UPDATE creatures SET element = 'Plasma'",
                 "UPDATE creatures SET signature = 999",
                 "UPDATE creatures SET passive = 999",
                 "UPDATE creatures SET name = ''",
                 "UPDATE creature_moves SET move = 999",
                 "UPDATE signs SET stats_hp = -91",
                 "UPDATE signs SET creature = 999",
                 "UPDATE moves SET cost = 251",
                 "UPDATE moves SET power = NULL",
                 "UPDATE weapons SET essence = NULL",
                 "UPDATE move_effects SET percent = 101",
                 "UPDATE trinket_traits SET trinket = trinket + 900",
                 "UPDATE rules SET off_balance_chance = 17",
                 "UPDATE members SET move_3 = 999",
                 "UPDATE members SET place = place + 5",
                 "UPDATE teams SET pack = 999",
                 "UPDATE current_pack SET pack = 999",
                 "DELETE FROM creatures WHERE id = 7",
                 "DELETE FROM packs",
                 "INSERT INTO packs VALUES (9, 'A', 'A', '', 'a second starter')",
             })
            QTest::newRow(sql) << sql;
    }

    void constraintsRefuse() {
        QFETCH(QString, sql);
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        addTeam(library, "Team");
        const QString failure = failureOf([&] { library.connection().run(sql); });
        QVERIFY2(failure.contains("refused"), qPrintable(failure));
    }

    void aFullDiskLosesNothing() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        const PackId pack = addTeam(library, "Before").pack;
        const std::vector many(500, twoMemberTeam("Many"));
        library.connection().run("PRAGMA max_page_count = 1"); // No more pages than it has.
        QVERIFY(failureOf([&] { library.teams().add(pack, many); }).contains("The disk is full"));
        QVERIFY(failureOf([&] { library.packs().add(starterPack()->data()); }).contains("The disk is full"));
        QCOMPARE(sampleTeamNames(library), {"Before"});
        QCOMPARE(library.packs().all().size(), 1U);

        library.connection().run("PRAGMA max_page_count = 100000");
        library.teams().add(pack, many);
        QCOMPARE(db::Library(scratch.path, editionWith()).teams().all().size(), 501U);
    }

    void aCommitThatCannotBeWrittenLosesNothing() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        addTeam(library, "Before");
        QString failure;
        {
            const FullDisk full;
            failure = failureOf([&] { addTeam(library, "Lost"); });
        }
        QVERIFY2(failure.contains("may be full"), qPrintable(failure));
        addTeam(library, "After");
        QCOMPARE(sampleTeamNames(library), QStringList({"Before", "After"}));
    }

    void readOnlyPlacesAreNamed() {
        const db::Edition loadedAsRoot = editionWith();
        const OrdinaryUser user;
        if (!OrdinaryUser::isInEffect())
            QSKIP("Root cannot become an ordinary user here.");

        const ScratchLibrary scratch;
        addTeam(db::Library(scratch.path, loadedAsRoot), "Before");
        QFile folder(scratch.folder.path());
        folder.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(openingFailure(scratch.path).contains("folder is read-only"));
        QVERIFY(openingFailure(scratch.folder.filePath("new.sqlite")).contains("folder is read-only"));
        QVERIFY(openingFailure(scratch.folder.filePath("new/a.sqlite")).contains("folder cannot be made"));
        folder.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

        QFile::setPermissions(scratch.path, {});
        QVERIFY(openingFailure(scratch.path).contains("permission to read"));
        QFile::setPermissions(scratch.path, QFile::ReadOwner);
        QVERIFY(openingFailure(scratch.path).contains("file is read-only"));
        QCOMPARE(sampleTeamNames(db::Library(scratch.path, loadedAsRoot)), {"Before"});

        // Doing what the message says is enough.
        QFile::setPermissions(scratch.path, QFile::ReadOwner | QFile::WriteOwner);
        QCOMPARE(openingFailure(scratch.path), "");
    }

    void aFolderIsNotALibrary() {
        const ScratchLibrary scratch;
        QVERIFY(openingFailure(scratch.folder.path()).contains("This is a folder"));
    }

    void nothingIsSavedToADeletedFile() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        QVERIFY(QFile::remove(scratch.path));
        QVERIFY(failureOf([&] { addTeam(library, "Lost"); }).contains("moved, replaced or deleted"));
    }

    void damageIsAnErrorOfItsOwn() {
        const ScratchLibrary scratch;
        addTeam(db::Library(scratch.path), "Team");
        damageTeams(scratch.path);
        QVERIFY_THROWS_EXCEPTION(db::DamagedLibrary, db::Library(scratch.path).teams().all());

        scribbleOn(scratch.path, 0);
        const QByteArray before = bytesOf(scratch.path);
        QVERIFY_THROWS_EXCEPTION(db::DamagedLibrary, db::Library{scratch.path});
        QCOMPARE(bytesOf(scratch.path), before);
    }
};

TENSAI_SUITE(LibraryTest)

#include "library_test.moc"
