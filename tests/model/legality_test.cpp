#include "model/legality.h"
#include "model/starter.h"
#include "tests/support/random_teams.h"
#include "tests/support/sample_team.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class LegalityTest : public QObject {
    Q_OBJECT

    static QStringList sentences(const Team& team, const Pack& pack = *samplePack()) {
        QStringList all;
        for (const TeamProblem& problem : checkTeam(pack, team))
            all << problem.sentence;
        return all;
    }

    static Team emberWallWith(const QString& before, const QString& after) {
        return readTeams(*samplePack(), emberWallText().replace(before, after)).teams.front();
    }

private slots:
    void legalTeamsAreLegal() {
        QCOMPARE(sentences(emberWall()), QStringList());
        Random random(5);
        for (int round = 0; round < 100; ++round)
            QVERIFY(isLegal(*starterPack(), randomLegalTeam(random, *starterPack())));
    }

    void saysWhatIsWrong_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("sign") << "Sign: Eidos Ice" << "" << "Tortoice needs a sign.";
        QTest::newRow("a move") << "- Kindle" << "" << "Bruno needs one more move.";
        QTest::newRow("two moves") << "- Kindle\n- Zodiac" << "" << "Bruno needs 2 more moves.";
        QTest::newRow("pool") << "Kindle" << "Spout" << "Bruno cannot learn Spout.";
        QTest::newRow("a move thrice")
            << "Kindle\n- Zodiac" << "Bear Hug\n- Bear Hug"
            << "Bruno has Bear Hug more than once, but its moves must all be different.";
    }

    void saysWhatIsWrong() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, sentence);
        QCOMPARE(sentences(emberWallWith(before, after)), QStringList(sentence));
        QVERIFY(!isLegal(*samplePack(), emberWallWith(before, after)));
    }

    void aTeamIsSixDifferentCreatures() {
        QCOMPARE(sentences({}), QStringList("The team needs 6 more members."));
        Team team = emberWall();
        team.members[5] = team.members[2];
        QCOMPARE(
            sentences(team),
            QStringList("Members 3 and 6 are both Razor, but a team's creatures must all be different."));
    }

    void leavingOutTheSignatureMoveIsOnlyAHint() {
        const Team team = emberWallWith("Bear Hug", "Meteor Drop");
        QCOMPARE(sentences(team),
                 QStringList("Bruno goes without its signature move, Bear Hug. That is allowed."));
        QVERIFY(isLegal(*samplePack(), team));
    }

    void theMostSeriousComesFirst() {
        Team team = emberWallWith("Bear Hug", "Meteor Drop");
        team.members.pop_back();
        team.members[3].build.moves[1] = MoveId{2};
        const auto problems = checkTeam(*samplePack(), team);
        QCOMPARE(problems.size(), 3U);
        QVERIFY(problems[0].severity == Severity::Illegal && problems[0].member == 3);
        QVERIFY(problems[1].severity == Severity::Unfinished && !problems[1].member);
        QVERIFY(problems[2].severity == Severity::Hint && problems[2].member == 0);
    }

    void houseRulesCount() {
        const Team team = emberWallWith("Oaken Rod", "Stone Club");
        QCOMPARE(sentences(team), QStringList());
        PackData data = samplePack()->data();
        data.rules.repeatItems = false;
        data.rules.innerSigns = false;
        QCOMPARE(sentences(team, Pack(data)),
                 QStringList({"Bruno has an inner sign, which these rules do not allow.",
                              "Lodetail and Bruno both hold the weapon Stone Club, but these rules allow "
                              "each only once."}));
    }

    void retiredEntriesAreIllegal() {
        PackData data = samplePack()->data();
        data.signs[0].retired = data.moves[2].retired = data.trinkets[3].retired = data.creatures[6].retired =
            true;
        QCOMPARE(sentences(emberWall(), Pack(data)),
                 QStringList({"Bruno has the sign Eidos Fire, which this pack has retired.",
                              "Bruno has the move Kindle, which this pack has retired.",
                              "Bruno has the trinket Fire Amulet, which this pack has retired.",
                              "This pack has retired the creature Brinefin."}));
    }

    void aNewMemberTakesItsReadyMadeBuild() {
        for (const Creature& creature : starterPack()->creatures)
            QVERIFY2(readyMadeMember(*starterPack(), creature.id).build == creature.build,
                     qPrintable(creature.name));
    }

    void aNewMemberIsLegalWithoutAReadyMadeBuild() {
        PackData data = samplePack()->data();
        data.trinkets[0].retired = true;
        for (Creature& creature : data.creatures)
            creature.build = {.trinket = TrinketId{1}};
        const Pack pack(data);
        for (const Creature& creature : pack.creatures)
            QCOMPARE(sentences({{}, {readyMadeMember(pack, creature.id)}}, pack),
                     QStringList("The team needs 5 more members."));
        QVERIFY(readyMadeMember(pack, CreatureId{4}).build.sign == SignId{3}); // Razor's own.
    }
};

TENSAI_SUITE(LegalityTest)

} // namespace tensai::test

#include "legality_test.moc"
