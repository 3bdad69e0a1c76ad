#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class SolverCommandsTest : public QObject {
    Q_OBJECT

    using Json = nlohmann::json;

    const CommandLine cli_;

    /// Guillotail takes 90 HP from Brinefin, which has no moves.
    static QByteArray razorAgainstBrinefinWith(int hp) {
        const Json razor{{"creature", "Razor"}, {"moves", Json::array({"Snap", "Guillotail"})}};
        const Json brinefin{{"creature", "Brinefin"}, {"hp", hp}};
        const auto side = [](const Json& member) { return Json{{"members", Json::array({member})}}; };
        return QByteArray::fromStdString(Json{{"sides", {side(razor), side(brinefin)}}}.dump());
    }

    CliRun simulate(const QStringList& options) const {
        return cli_.runOnSample(QStringList{"simulate", dataPath("team.txt"), dataPath("team.txt")} +
                                options);
    }

private slots:
    void solvesEachLine() {
        QByteArray positions;
        std::vector<double> values;
        for (const QByteArray& line : readData("conformance/plain.values.jsonl").trimmed().split('\n')) {
            if (const Json example = Json::parse(line.toStdString()); example["depth"] == 2) {
                positions += QByteArray::fromStdString(example["position"].dump()) + '\n';
                values.push_back(example["value"]);
            }
        }
        const QString pack = dataPath("conformance/plain.pack.json");
        const auto answers =
            cli_.run({"solve", "-", "--depth", "2", "--json", "--pack", pack}, positions).jsonLines();
        QCOMPARE(answers.size(), 16U);
        for (std::size_t index = 0; index < answers.size(); ++index) {
            QCOMPARE_LT(std::abs(answers[index]["value"].get<double>() - values[index]), 1e-6);
            QCOMPARE(answers[index]["depth"].get<int>(), 2);
        }
    }

    void advisesTheQuickestWin() {
        const Json answer =
            cli_.runOnSample({"solve", "-", "--depth", "30", "--json"}, razorAgainstBrinefinWith(90))
                .jsonLines()
                .at(0);
        QCOMPARE(answer["value"].get<double>(), 1.0);
        QCOMPARE(answer["depth"].get<int>(), 30);
        QCOMPARE(answer["mix"], Json::array({Json{{"move 2", 1.0}}, Json{{"rest", 1.0}}}));
        QCOMPARE(answer["forced_win"], (Json{{"side", 1}, {"turns", 1}}));
        const QString words = cli_.runOnSample({"solve", "-"}, razorAgainstBrinefinWith(90)).out;
        QVERIFY2(words.contains("force a win this turn") && words.contains("Guillotail"), qPrintable(words));
    }

    void aFinishedBattleHasEmptyMixes() {
        const Json answer =
            cli_.runOnSample({"solve", "-", "--depth", "2", "--json"}, razorAgainstBrinefinWith(0))
                .jsonLines()
                .at(0);
        QCOMPARE(answer["value"].get<double>(), 1.0);
        QCOMPARE(answer["mix"], Json::array({Json::object(), Json::object()}));
    }

    void aTimeLimitGivesTheAnswerOfItsDepth() {
        const QStringList solve{"solve", dataPath("position.json"), "--json"};
        const Json timed = cli_.runOnSample(solve + QStringList{"--time", "0.001"}).jsonLines().at(0);
        const QString depth = QString::number(timed["depth"].get<int>());
        QCOMPARE(cli_.runOnSample(solve + QStringList{"--depth", depth, "--threads", "1"}).jsonLines().at(0),
                 timed);
    }

    void simulatesTheSameBattlesOnAnyThreads() {
        const QStringList options{"--battles", "50", "--seed", "7", "--json"};
        const Json tally = simulate(options).jsonLines().at(0);
        QCOMPARE(tally["battles"].get<int>(), 50);
        QCOMPARE(tally["wins"][0].get<int>() + tally["wins"][1].get<int>() + tally["draws"].get<int>(), 50);
        QCOMPARE(simulate(options + QStringList{"--threads", "1"}).jsonLines().at(0), tally);
    }

    void greedyBeatsRandom() {
        const Json tally = simulate({"--players", "random,Greedy", "--json"}).jsonLines().at(0);
        QCOMPARE_GT(tally["wins"][1].get<int>(), 80);
        QVERIFY(simulate({}).out.contains("Ember Wall"));
    }

    void refusesWrongOptions_data() {
        QTest::addColumn<QString>("words");
        for (const char* words : {"solve - --depth 0", "solve - --depth 31", "solve - --time 0",
                                  "solve - --time nan", "solve - --memory 0", "simulate a b --battles 0",
                                  "simulate a b --players greedy", "simulate a b --players gredy,random"})
            QTest::newRow(words) << QString(words);
    }

    void refusesWrongOptions() {
        QFETCH(QString, words);
        const QStringList arguments = words.split(' ');
        const CliRun run = cli_.runOnSample(arguments);
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(arguments[arguments.size() - 2]), qPrintable(run.err));
        QCOMPARE(run.out, "");
    }
};

TENSAI_SUITE(SolverCommandsTest)

} // namespace tensai::test

#include "solver_commands_test.moc"
