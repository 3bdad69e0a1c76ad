#include "app/core/battle_session.h"
#include "app/core/recovery.h"
#include "db/backups.h"
#include "model/formats/replay_json.h"
#include "tests/support/battle_fixtures.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai;
using namespace tensai::test;

class BattleSessionTest : public QObject {
    Q_OBJECT

    static ChatMessage sentBy(const BattleSession& session) {
        return readChatMessage(lastMessageOf(session.record()));
    }

    static int rowsIn(const db::Library& library, const QString& table) {
        return library.connection().value("SELECT count(*) FROM " + table).toInt();
    }

private slots:
    void everyStepIsInTheLibraryAtOnce() {
        const ScratchLibrary scratch;
        db::Library library(scratch.path, editionWith());
        db::Library elsewhere(scratch.path, editionWith());
        BattleRecord record = mirrorBattle(BattleMode::Referee);
        record.seed = ~std::uint64_t{0};
        BattleSession session(&library, record);
        const auto isSaved = [&] {
            return BattleSession(elsewhere, session.id()).record() == session.record();
        };
        QVERIFY(isSaved());
        session.play(commandsNamed("switch 6", "switch 6"));
        session.play(commandsNamed("move 1", "move 1"), {Side::Second, {{true, false}}});
        QVERIFY(session.record().rounds.back().luck == Luck({Side::Second, {{true, false}}}));
        QVERIFY(isSaved());
        session.concede(Side::First);
        QVERIFY(isSaved());
        QVERIFY(elsewhere.battles().all().front().standing == BattleStanding({1, true, Side::Second}));
    }

    void editingThePackChangesNoBattle() {
        const ScratchLibrary scratch;
        db::Library library(scratch.path, editionWith());
        PackData data = samplePack()->data();
        data.name = "Mine";
        const PackId pack = library.packs().add(data);
        BattleSession session(&library, newBattleRecord(BattleMode::Referee, *library.packs().load(pack),
                                                        {{emberWall(), emberWall()}}));
        session.play(commandsNamed("switch 6", "switch 1"));
        session.play(commandsNamed("move 1", "rest"));
        for (Move& move : data.moves)
            move.power *= 2;
        library.packs().replace(pack, data);
        QCOMPARE(BattleSession(library, session.id()).battle().now().state[Side::Second].hp[0], 378 - 188);
    }

    void aRoundIsNeverPlayedTwice() {
        const ScratchLibrary scratch;
        db::Library mine(scratch.path, editionWith());
        db::Library theirs(scratch.path, editionWith());
        BattleSession first(&mine, mirrorBattle(BattleMode::Referee));
        BattleSession second(theirs, first.id());
        first.play(commandsNamed("switch 1", "switch 1"));
        VERIFY_REFUSED(second.play(commandsNamed("switch 2", "switch 2")), "moved on in another window");
        QCOMPARE(second.battle().lastMoment(), 0U);
        QVERIFY(second.refresh());
        QVERIFY(second.record() == first.record());
        mine.battles().remove(first.id());
        VERIFY_REFUSED(second.play(commandsNamed("rest", "rest")), "deleted");
    }

    void bothEndsOfAChatCanShareALibrary() {
        const ScratchLibrary scratch;
        db::Library library(scratch.path, editionWith());
        BattleSession a(&library, freshInvitation(samplePack(), emberWall()));
        QVERIFY(addresseeOf(library, sentBy(a), &a) == a.id());
        QVERIFY(!addresseeOf(library, sentBy(a), nullptr));
        const BattleRecord joined = joinChat(samplePack(), emberWall(), sentBy(a), freshSalt());
        BattleSession b(&library, joined);
        VERIFY_REFUSED(BattleSession(&library, joined), "in this battle already");
        QVERIFY(addresseeOf(library, sentBy(a), nullptr) == b.id());
        QVERIFY(addresseeOf(library, sentBy(b), nullptr) == a.id());

        a.receive(sentBy(b));
        BattleSession twin(library, a.id());
        a.choose(Command::switchTo(2));
        VERIFY_REFUSED(twin.choose(Command::switchTo(3)), "moved on");
        // After a restart it has the same seal, and can open it.
        BattleSession restarted(library, a.id());
        QVERIFY(restarted.record() == a.record());
        b.receive(sentBy(restarted));
        b.choose(Command::switchTo(4));
        restarted.receive(sentBy(b));
        restarted.choose(Command::rest());
        b.receive(sentBy(restarted));
        QVERIFY(b.record().rounds.front().commands == commandsNamed("switch 3", "switch 5"));
        QCOMPARE(rowsIn(library, "battle_packs"), 1); // The whole pack went once the teams were known.
    }

    void nothingIsShownOfAStepThatWasNotSaved() {
        const ScratchLibrary scratch;
        db::Library library(scratch.path, editionWith());
        BattleSession a(&library, freshInvitation(samplePack(), emberWall()));
        a.receive(
            sentBy(BattleSession(nullptr, joinChat(samplePack(), emberWall(), sentBy(a), freshSalt()))));
        const BattleRecord before = a.record();
        library.connection().run("PRAGMA query_only = ON");
        QVERIFY(!failureOf([&] { a.choose(Command::switchTo(0)); }).isEmpty());
        QVERIFY(a.record() == before);
    }

    void secretsAreNotExported() {
        BattleSession session(nullptr, mirrorBattle(BattleMode::Sparring));
        VERIFY_REFUSED(session.replayFile(), "wait until the battle is over");
        session.concede(Side::First);
        BattleSession replay(nullptr, readReplay(session.replayFile()));
        VERIFY_REFUSED(replay.play(commandsNamed("switch 1", "switch 1")), "cannot be played on");
    }

    void aDeletedBattleLeavesNothingAndComesBackFromABackup() {
        const ScratchLibrary scratch;
        db::Library library(scratch.path, editionWith());
        const BattleSession session(&library, mirrorBattle(BattleMode::Referee, {{"switch 1", "switch 2"}}));
        const QString backup = scratch.folder.filePath("backup.sqlite");
        db::copyLibrary(scratch.path, backup);
        QCOMPARE(restoreBackup(library, backup).battles, 0);
        library.battles().remove(session.id());
        for (const char* table : {"battle_packs", "battle_sides", "battle_members", "battle_rounds"})
            QCOMPARE(rowsIn(library, table), 0);
        QCOMPARE(restoreBackup(library, backup).battles, 1);
        QVERIFY(BattleSession(library, library.battles().all().front().id).record() == session.record());
    }

    void aDamagedRecordIsNamed() {
        const ScratchLibrary scratch;
        db::Library library(scratch.path, editionWith());
        const BattleId id = BattleSession(&library, mirrorBattle(BattleMode::Referee)).id();
        library.connection().run("UPDATE battle_members SET creature = 999");
        VERIFY_REFUSED(BattleSession(library, id), "damaged");
    }
};

TENSAI_SUITE(BattleSessionTest)
#include "battle_session_test.moc"
