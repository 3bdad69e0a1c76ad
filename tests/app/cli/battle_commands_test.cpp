#include "db/library.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace tensai::test;

class BattleCommandsTest : public QObject {
    Q_OBJECT

    const QString team_ = dataPath("team.txt");

private slots:
    void aRefereeEntersBothCommandsAndSetsTheLuck() {
        const CommandLine cli;
        const CliRun run =
            cli.runOnSample({"battle", team_, team_, "--replay", "out.json"},
                            "switch 6\r\nLead with Brinefin\ndance\ntie 2\nknock 1\nno knock 2\n"
                            " SPOUT \nmove 1\nconcede\n");
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.err.contains("“dance” is no command"));
        QVERIFY(run.out.contains("Brinefin (Player 2) goes first"));
        QCOMPARE(run.out.count("By bad luck Brinefin (Player 2)"), 1);
        QCOMPARE(run.out.count("By bad luck"), 1);
        const nlohmann::json result = cli.run({"replay", "out.json", "--json"}).jsonLines().front();
        QVERIFY(result == nlohmann::json({{"turns", 1}, {"over", true}, {"winner", 2}}));
    }

    void aSeededSparringBattleRepeatsAndHidesBuilds() {
        const CommandLine cli;
        const QStringList arguments{"battle", team_, "--spar", "Medium", "--seed", "5"};
        const QByteArray input = "switch 2\nrest\nrest\n";
        const CliRun run = cli.runOnSample(arguments, input);
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.contains("[Turn 2]"));
        QCOMPARE(cli.runOnSample(arguments, input).out, run.out);
        QVERIFY(cli.hasWrittenNothing());
        const CliRun early = cli.runOnSample(arguments + QStringList{"--replay", "out.json"}, input);
        QCOMPARE(early.exitCode, 1);
        QVERIFY(cli.hasWrittenNothing());
    }

    void aBattleIsTakenUpWhereItWasLeft() {
        const CommandLine cli;
        QCOMPARE(cli.run({"pack", "import", dataPath("sample-pack.json")}).exitCode, 0);
        QVERIFY(cli.run({"battle", team_, team_}, "switch 6\nswitch 1\nmove 1\nrest\n")
                    .out.contains("--resume 1"));
        const CliRun run = cli.run({"battle", "--resume", "1"}, "quit\n");
        QVERIFY(run.out.contains("Bruno (190/378 HP")); // Spout: 70 * 115 / 85 = 94, doubled.
        QVERIFY(run.out.contains("Turn 2, Player 1>"));
        QVERIFY(cli.run({"battle", "--resume", "2"}).err.contains("no battle number 2"));
    }

    void resumingStoresNoPack() {
        const CommandLine cli;
        QCOMPARE(cli.runOnSample({"battle", "--resume", "1", "--library", "own.db"}).exitCode, 1);
        QCOMPARE(tensai::db::Library(cli.path("own.db")).packs().all().size(), 1U);
    }

    void wrongUsageExitsWithTwo() {
        const CommandLine cli;
        QCOMPARE(cli.runOnSample({"battle", team_}).exitCode, 2);
        QCOMPARE(cli.runOnSample({"battle", "-", "--spar", "easy"}).exitCode, 2);
        QCOMPARE(cli.runOnSample({"battle", team_, "--spar", "brutal"}).exitCode, 2);
        QCOMPARE(cli.runOnSample({"battle", team_, "--spar", "easy", "--seed", "-1"}).exitCode, 2);
    }

    void everyReleasedReplayOpens() {
        const CliRun run = CommandLine().run({"replay", dataPath("replays/version-1.json")});
        QVERIFY(run.out.contains("Bruno loses 188 HP"));
        QVERIFY(run.out.contains("Player 2 wins: Player 1 conceded."));
    }

    void theSolversPlayersCanBeSimulated() {
        const CliRun run = CommandLine().runOnSample({"simulate", team_, team_, "--players", "easy,random",
                                                      "--battles", "6", "--seed", "1", "--json"});
        QVERIFY(run.jsonLines().front()["wins"][0] >= 5);
    }
};

TENSAI_SUITE(BattleCommandsTest)
#include "battle_commands_test.moc"
