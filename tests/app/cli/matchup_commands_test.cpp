#include "app/core/files.h"
#include "calc/analysis/duellist.h"
#include "model/formats/csv.h"
#include "model/formats/position_json.h"
#include "model/formats/team_text.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class MatchupCommandsTest : public QObject {
    Q_OBJECT

    const CommandLine cli_;
    const QString six_ = dataPath("team.txt");
    const QByteArray two_ = "=A1 (Razor)\nSign: Eidos Ice\n- Snap\n\nBrinefin\n- Spout\n";

    CliRun runShallow(const QStringList& arguments) const {
        return cli_.runOnSample(arguments + QStringList{"--depth", "1"}, two_);
    }

    static Team teamIn(const QString& text) { return readTeams(*samplePack(), text).teams.front(); }

private slots:
    void matchupsAreWhatSolveSays() {
        const CliRun run = cli_.runOnSample({"matchups", "-", six_, "--depth", "2", "--json"}, two_);
        QCOMPARE(run.err, "");
        const auto values = run.jsonLines().at(0)["values"];
        QCOMPARE(values.size(), 2U);
        QByteArray duels;
        for (const Member& member : teamIn(two_).members) {
            for (const Member& opponent : teamIn(readTextFile(six_)).members)
                duels += QByteArray::fromStdString(
                    writePosition(*samplePack(), duelPosition(*samplePack(), member, opponent)) + '\n');
        }
        const auto solved = cli_.runOnSample({"solve", "-", "--depth", "2", "--json"}, duels).jsonLines();
        for (std::size_t duel = 0; duel < 12; ++duel)
            QVERIFY(std::abs(values[duel / 6][duel % 6].get<double>() -
                             solved.at(duel)["value"].get<double>()) < 1e-8);
    }

    void tablesAreForPeopleOrSpreadsheets() {
        QVERIFY(runShallow({"matchups", "-"}).out.contains("of 7 opponents"));
        const QString csv = runShallow({"matchups", "-", "--csv"}).out;
        QVERIFY(csv.contains("'=A1"));
        QCOMPARE(readCsv(csv).at(1).at(0), "Guiredaro");
    }

    void threatsComeWorstFirstWithLeadsAgainstATeam() {
        const auto json = runShallow({"threats", "-", six_, "--json"}).jsonLines().at(0);
        QCOMPARE(json["threats"].size(), 6U);
        QVERIFY(json["threats"][0]["value"] <= json["threats"][5]["value"]);
        QCOMPARE(json["leads"]["mix"][0].size(), 2U);
        QCOMPARE(json["leads"]["mix"][1].size(), 6U);
        QVERIFY(!runShallow({"threats", "-", "--json"}).jsonLines().at(0).contains("leads"));
    }

    void optimiseKeepsThePins() {
        const auto json = runShallow({"optimise", "--pin", "Sign,move1", "-", "--member", " razor", "--json"})
                              .jsonLines()
                              .at(0);
        QCOMPARE(json["members"][0]["sign"], "Eidos Ice");
        QCOMPARE(json["members"][0]["moves"][0], "Snap");
        QCOMPARE(json["members"][0]["moves"].size(), 3U);
        QCOMPARE(json["changed"], nlohmann::json::array({1}));
        QVERIFY(json["score"] > json["score_before"]);
    }

    void completePrintsATeamThatReadsBack() {
        QCOMPARE(teamIn(runShallow({"complete", "-"}).out).members.size(), 6U);
        const CliRun limited = runShallow({"complete", "-", "--only", "firefly, Razor"});
        QCOMPARE(teamIn(limited.out).members.size(), 3U);
        QVERIFY2(limited.err.contains("Add Firefly"), qPrintable(limited.err));
        QVERIFY(runShallow({"complete", "-", "--swap"}).err.contains("Swap "));
    }

    void mistakesAreNamed() {
        const auto fails = [&](const QStringList& arguments, int code, const char* message) {
            const CliRun run = cli_.runOnSample(arguments, two_);
            return run.exitCode == code && run.err.contains(message) && run.out.isEmpty();
        };
        QVERIFY(fails({"optimise", "-", "--member", "3"}, 1, "no member “3”"));
        QVERIFY(fails({"complete", "-", "--only", "Razr"}, 1, "Did you mean “Razor”?"));
        QVERIFY(fails({"optimise", "-", "--pin", "hat"}, 2, "--pin"));
        QVERIFY(fails({"matchups", "-", "--depth", "31"}, 2, "--depth"));
        QVERIFY(fails({"matchups", "-", ""}, 2, "OPPONENTS"));
        QVERIFY(fails({"matchups", "-", "--csv", "--json"}, 2, "--csv"));
    }
};

} // namespace tensai::test

using tensai::test::MatchupCommandsTest;
TENSAI_SUITE(MatchupCommandsTest)
#include "matchup_commands_test.moc"
