#include "db/sql/transaction.h"
#include "tests/support/random_teams.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QTest>

#include <future>

using namespace tensai;
using namespace tensai::test;

class TeamStoreTest : public QObject {
    Q_OBJECT

    /// Two programs that have both seen one team.
    struct TwoPrograms : ScratchLibrary {
        db::Library mine{path, editionWith()};
        db::Library theirs{path, editionWith()};
        SavedTeam seen = addTeam(mine, "First");
    };

private slots:
    void anyTeamComesBackWhole() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        Random random(2);
        std::vector<Team> teams{{}, twoMemberTeam("'?; %1 \"\n"), twoMemberTeam(QChar(QChar::ByteOrderMark))};
        for (int count = 0; count < 200; ++count)
            teams.push_back(randomTeam(random, *samplePack()));
        const std::vector<SavedTeam> added = library.teams().add(library.packs().starter(), teams, "Ladder");

        const std::vector<SavedTeam> read = db::Library(scratch.path, editionWith()).teams().all();
        QVERIFY(read == added);
        QVERIFY(std::ranges::equal(read, teams, {}, &SavedTeam::team));
        QCOMPARE(read.back().folder, "Ladder");
    }

    void theLargestIdsComeBack() {
        PackData data = samplePack()->data();
        data.weapons.back().id = WeaponId{65'535};
        data.trinkets.back().id = TrinketId{65'535};
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith(data));
        Team team = twoMemberTeam("High");
        team.members.front().build.weapon = WeaponId{65'535};
        team.members.front().build.trinket = TrinketId{65'535};
        library.teams().add(library.packs().starter(), std::vector{team});
        QVERIFY(library.teams().all().front().team == team);
    }

    void oneImpossibleTeamStopsThemAll() {
        const ScratchLibrary scratch;
        const db::Library library(scratch.path, editionWith());
        std::vector impossible(3, twoMemberTeam("Bad"));
        impossible[0].members.back().creature = CreatureId{99};
        impossible[1].members.resize(teamSize + 1, {CreatureId{1}});
        impossible[2].members.front().build.moves.push_back(MoveId{4});
        for (const Team& bad : impossible) {
            const std::vector teams{twoMemberTeam("Good"), bad};
            QVERIFY_THROWS_EXCEPTION(Error, library.teams().add(library.packs().starter(), teams));
            QVERIFY(library.teams().all().empty());
        }
    }

    void aFailureInsideATransactionUndoesOnlyItself() {
        const TwoPrograms both;
        db::Transaction transaction(both.mine.connection());
        addTeam(both.mine, "Second");
        const std::vector<Team> teams{twoMemberTeam("Half"), {"Bad", {{CreatureId{99}}}}};
        QVERIFY_THROWS_EXCEPTION(Error, both.mine.teams().add(both.seen.pack, teams));
        QCOMPARE(sampleTeamNames(both.theirs), {"First"});
        transaction.commit();
        QCOMPARE(sampleTeamNames(both.theirs), QStringList({"First", "Second"}));
    }

    void idsAreNeverReused() {
        const TwoPrograms both;
        deleteTeam(both.mine, both.seen);
        QVERIFY(addTeam(both.theirs, "Second").id > both.seen.id);
    }

    void aPackShowsTheTeamsOfItsFamilyWhoseIdsItHas() {
        const TwoPrograms both;
        both.mine.teams().add(both.seen.pack, std::vector<Team>{{"Lone", {{CreatureId{1}}}}});
        const db::FittingTeams smaller = both.mine.teams().fitting(Pack(sampleWithoutBrinefin()));
        QCOMPARE(smaller.teams.size(), 1U);
        QCOMPARE(smaller.teams.front().team.name, "Lone");
        QCOMPARE(smaller.others, 1);

        PackData stranger = samplePack()->data();
        stranger.family = "Another";
        QCOMPARE(both.mine.teams().fitting(Pack(stranger)).others, 2);
    }

    void aFamilyIsTheSameInAnySpelling() {
        const TwoPrograms both;
        PackData respelt = samplePack()->data();
        respelt.family = respelt.family.toUpper();
        QCOMPARE(both.mine.teams().fitting(Pack(respelt)).teams.size(), 1U);
    }

    void ofTwoEditsBothAreKept() {
        const TwoPrograms both;
        QVERIFY(renameTeam(both.theirs, both.seen, "Theirs").otherVersions.empty());
        const db::TeamsWritten written = renameTeam(both.mine, both.seen, "Mine");
        QCOMPARE(sampleTeamNames(both.theirs), QStringList({"Mine", "Theirs (other version)"}));
        QCOMPARE(written.otherVersions.size(), 1U);
        QVERIFY(written.otherVersions.front() == both.theirs.teams().all().back());
        QVERIFY(written.otherVersions.front().team.members == both.seen.team.members);
    }

    void theSameEditTwiceIsNoConflict() {
        const TwoPrograms both;
        renameTeam(both.theirs, both.seen, "Same");
        renameTeam(both.mine, both.seen, "Same");
        QCOMPARE(sampleTeamNames(both.mine), {"Same"});
    }

    void deletingSparesAnUnseenEdit() {
        const TwoPrograms both;
        renameTeam(both.theirs, both.seen, "Theirs");
        deleteTeam(both.mine, both.seen);
        QCOMPARE(sampleTeamNames(both.mine), {"Theirs (other version)"});
    }

    void editingBringsBackADeletedTeam() {
        const TwoPrograms both;
        deleteTeam(both.theirs, both.seen);
        renameTeam(both.mine, both.seen, "Mine");
        QVERIFY(both.theirs.teams().find(both.seen.id).value().team == twoMemberTeam("Mine"));
    }

    void aTeamThatComesBackDoesNotRepeatARevision() {
        const TwoPrograms both;
        renameTeam(both.theirs, both.seen, "Theirs");
        const SavedTeam theirs = both.theirs.teams().all().front();
        deleteTeam(both.theirs, theirs);
        renameTeam(both.mine, both.seen, "Mine");
        renameTeam(both.theirs, theirs, "Theirs again");
        QCOMPARE(sampleTeamNames(both.mine), QStringList({"Theirs again", "Mine (other version)"}));
    }

    void racingWritersLoseNothing() {
        const TwoPrograms both;
        constexpr int editsEach = 15;
        const auto race = [&](const QString& who) {
            const db::Library library(both.path, editionWith());
            for (int edit = 0; edit < editsEach; ++edit)
                renameTeam(library, both.seen, who + QString::number(edit));
        };
        auto other = std::async(std::launch::async, race, "a");
        race("b");
        other.get();
        QStringList names = sampleTeamNames(both.mine).replaceInStrings(" (other version)", "");
        QCOMPARE(names.removeDuplicates(), 0);
        QCOMPARE(names.size(), 2 * editsEach);
    }

    void onlyOthersWritesCountAsOutsideChanges() {
        const TwoPrograms both;
        const std::int64_t before = both.mine.outsideChanges();
        addTeam(both.mine, "Mine");
        QCOMPARE(both.mine.outsideChanges(), before);
        addTeam(both.theirs, "Theirs");
        QVERIFY(both.mine.outsideChanges() != before);
    }
};

TENSAI_SUITE(TeamStoreTest)
#include "team_store_test.moc"
