#include "app/core/arena_session.h"
#include "app/core/files.h"
#include "calc/arena/narration.h"
#include "calc/arena/order_text.h"
#include "model/formats/team_text.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

using arena::System;

class ArenaCommandTest : public QObject {
    Q_OBJECT

    static QStringList arenaWith(const QStringList& more) {
        return QStringList{"arena", dataPath("team.txt"), dataPath("team.txt")} + more;
    }

    static std::vector<const char*> ordersFor(System system) {
        if (!isOnField(system))
            return {"move 1", "rest", "move 3", "move 2"};
        return {"1 attack B from n",   "2 walk 9 2 12 2", "3 state attack", "4 hold",
                "5 attack A via 3 12", "1 auto",          "2 attack F"};
    }

    /// Pauses now and then to give an order, some of which are refused, and once goes back in time.
    static void playAsTheWindow(ArenaSession& session) {
        const std::vector<const char*> orders = ordersFor(session.cast().system());
        bool wentBack = false;
        for (std::size_t turn = 0; !session.bout().isOver(); ++turn) {
            try {
                if (turn % 9 < 2 || session.waitsForOrder())
                    session.give(std::get<arena::Order>(*arena::parseAnswer(orders[turn % orders.size()])));
            } catch (const Error&) { // NOLINT(bugprone-empty-catch): a refused order must leave no trace.
            }
            if (turn % 9 != 0)
                session.step();
            if (turn == 60 && !std::exchange(wentBack, true))
                session.seek(25);
        }
    }

private slots:
    void windowConsoleAndScriptGiveTheSameLog() {
        const CommandLine cli;
        const Team team = readTeams(*samplePack(), readData("team.txt")).teams.front();
        for (const System system : every<System>) {
            ArenaSession session({samplePack(), system, {{team.members, team.members}}}, 7);
            playAsTheWindow(session);
            const QString log = logLinesOf(session.bout()).join(u'\n') + u'\n';
            const QByteArray script = session.script().toUtf8();
            writeFile(cli.path("orders.txt"), script);
            const QStringList command = arenaWith({"--system", keyOf(system), "--seed", "7"});
            QCOMPARE(cli.runOnSample(command + QStringList{"--script", "orders.txt"}).out, log);
            QCOMPARE(cli.runOnSample(command, "help\nnonsense\n" + script).out, log);
            QVERIFY(cli.runOnSample(command + QStringList{"--watch"}).out != log);

            session.seek(0);
            session.seek(session.lastStep());
            QCOMPARE(logLinesOf(session.bout()).join(u'\n') + u'\n', log);
        }
    }

    void theConsoleShowsTheBattleAndAsksAgain() {
        const CliRun run = CommandLine().runOnSample(arenaWith({}), "1 hold\nmove 1\n");
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.err.contains("Next to act") && run.err.contains("an order for the field"));
        QVERIFY(run.out.contains("(1) hits"));
    }

    void aBadScriptOrStageGetsItsPlaceAndCause() {
        const CommandLine cli;
        writeFile(cli.path("orders.txt"), "1 attack A\n1 attack 2\n");
        CliRun run =
            cli.runOnSample({"arena", dataPath("team.txt"), "--stage", "1", "--script", "orders.txt"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.out.isEmpty() &&
                     run.err.contains(QRegularExpression("orders.txt.*line 2: .*on your side")),
                 qPrintable(run.err));

        QVERIFY(cli.runOnSample(arenaWith({"--script", "-"}), "# Nothing\n").err.contains("no orders"));

        writeFile(
            cli.path("pit.json"),
            QByteArray("{'format': 1, 'name': 'a', 'reward': 'b', 'party': [[0, 1]]}").replace('\'', '"'));
        run = cli.runOnSample({"arena", dataPath("team.txt"), "--stage", "pit.json", "--watch"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains("pit.json") && run.err.contains("party[0][0]") &&
                     run.err.contains("enemies"),
                 qPrintable(run.err));
    }

    void endlessInputIsRefusedWithItsLimit() {
        const QByteArray blanks(70'000, ' ');
        for (const QStringList& arguments :
             {arenaWith({}), {"arena", dataPath("team.txt"), "--stage", "-", "--watch"}}) {
            const CliRun run = CommandLine().runOnSample(arguments, blanks);
            QCOMPARE(run.exitCode, 1);
            QVERIFY2(run.err.contains("standard input: It is larger than the limit of 64 KB"),
                     qPrintable(run.err));
        }
    }

    void refusesWrongUsage() {
        const QString team = dataPath("team.txt");
        for (const QStringList& arguments : {QStringList{"arena", team},
                                             {"arena", team, "--stage", "9"},
                                             {"arena", "-", team},
                                             {"arena", team, "--stage", "1", "--system", "queue"},
                                             arenaWith({"--system", "tensai"}),
                                             arenaWith({"--with-threat"}),
                                             {"simulate", team, team, "--system", "chess"}})
            QCOMPARE(CommandLine().runOnSample(arguments).exitCode, 2);
    }

    void winningAStageGivesItsReward() {
        const CommandLine cli;
        const auto stages = cli.runOnSample({"arena", "--stages", "--json"}).jsonLines().at(0);
        const auto result =
            cli.runOnSample({"arena", dataPath("team.txt"), "--stage", "1", "--watch", "--json"})
                .jsonLines()
                .at(0);
        QCOMPARE(stages.size(), 8);
        QCOMPARE(result["winner"].get<int>(), 1);
        QVERIFY(result["log"].back().get<std::string>().find(stages[0]["reward"].get<std::string>()) !=
                std::string::npos);
    }

    void simulateAndCompareAgree() {
        const CommandLine cli;
        const auto rows =
            cli.runOnSample(arenaWith({"--compare", "6", "--seed", "3", "--json"})).jsonLines().at(0);
        QCOMPARE(rows.size(), 5);
        for (const auto& row : rows) {
            const QStringList command{"simulate",
                                      dataPath("team.txt"),
                                      dataPath("team.txt"),
                                      "--battles",
                                      "6",
                                      "--seed",
                                      "3",
                                      "--json",
                                      "--players",
                                      "easy,easy",
                                      "--system",
                                      QString::fromStdString(row["system"])};
            QCOMPARE(cli.runOnSample(command).jsonLines().at(0), row);
            QCOMPARE(row["wins"][0].get<int>() + row["wins"][1].get<int>() + row["draws"].get<int>(), 6);
        }
    }
};

TENSAI_SUITE(ArenaCommandTest)

} // namespace tensai::test

#include "arena_command_test.moc"
