#include "tests/app/cli/command_line.h"
#include "tests/support/sample_team.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTest>

namespace tensai::test {

class TeamCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void encodesAndDecodesWithoutALibrary() {
        const CommandLine cli;
        const QString line = frozenTeamCode + QString("\n");
        QCOMPARE(cli.runOnSample({"team", "encode", "-"}, readData("team.txt").repeated(2)).out, line + line);
        const QString text =
            emberWallText().remove("=== Ember Wall ===\n\n").replace("Bruno (Guiredaro)", "Guiredaro");
        QCOMPARE(cli.runOnSample({"team", "decode", frozenTeamCode}).out, text);
        QCOMPARE(cli.runOnSample({"team", "decode", frozenTeamCode.left(30), frozenTeamCode.mid(30)}).out,
                 text);
        QCOMPARE(cli.runOnSample({"team", "decode", "-"}, "try `" + line.toUtf8() + "`").out, text);
        QVERIFY(cli.hasWrittenNothing());
    }

    void talkGoesToStandardError() {
        const CliRun run =
            CommandLine().runOnSample({"team", "encode", dataPath("same-team/chat-code-fence.txt")});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out.trimmed(), frozenTeamCode);
        QVERIFY(run.err.contains("“my team:”"));
    }

    void readsUtf16() {
        const QByteArray bytes =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(emberWallText());
        QCOMPARE(CommandLine().runOnSample({"team", "encode", "-"}, bytes).out.trimmed(), frozenTeamCode);
    }

    void aDamagedCodeFails() {
        const CliRun run = CommandLine().runOnSample({"team", "decode", frozenTeamCode.chopped(1)});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.out.isEmpty() && run.err.contains("damaged"));
    }

    void checkFailsOnlyForATeamThatIsNotLegal() {
        const CommandLine cli;
        const CliRun hinted =
            cli.runOnSample({"team", "check", "-"}, readData("team.txt").replace("Bear Hug", "Cinder Wall"));
        QCOMPARE(hinted.exitCode, 0);
        QVERIFY(hinted.out.startsWith("“Ember Wall” is legal.\n  Hint: Bruno"));

        const QByteArray illegal =
            readData("team.txt").replace("Kindle", "Spout").replace("Bruno", "Bru\x1B[2Jno");
        const CliRun run = cli.runOnSample({"team", "check", "-"}, illegal + readData("team.txt"));
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.out,
                 "“Ember Wall” is not legal.\n  Bru [2Jno cannot learn Spout.\n“Ember Wall” is legal.\n");

        auto json = cli.runOnSample({"team", "check", "-", "--json"}, illegal).jsonLines().at(0);
        QCOMPARE(json["legal"].dump(), "false");
        QCOMPARE(json["problems"][0]["member"].dump(), "1");
        QCOMPARE(json["problems"][0]["severity"].get<std::string>(), "illegal");
    }

    void exportsTheTeamsOfAllPacks() {
        const CommandLine cli;
        const QString starters = cli.run({"team", "export"}).out;
        QCOMPARE(starters.count("=== "), 4);
        QCOMPARE(cli.runOnSample({"team", "import", "-"}, "Razor").out, "Saved one team.\n");
        QCOMPARE(cli.run({"team", "export"}).out, starters + "\n=== ===\n\nRazor\n");

        QCOMPARE(cli.runOnSample({"team", "import", dataPath("team.txt"), "--folder", "Ladder"}).exitCode, 0);
        QCOMPARE(cli.runOnSample({"team", "export", "--this-pack"}).out,
                 "=== ===\n\nRazor\n\n" + emberWallText());
        QCOMPARE(cli.run({"team", "export", "--json"}).jsonLines().at(5)["folder"].get<std::string>(),
                 "Ladder");
        QVERIFY2(cli.run({"team", "export", "--this-pack"}).out == starters,
                 "The current pack is still the starter.");
    }

    void aBadFileImportsNothing() {
        const CommandLine cli;
        const CliRun run =
            cli.runOnSample({"team", "import", "-"}, readData("team.txt") + "=== B ===\nRazer\n");
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.err,
                 "standard input, line 45: There is no creature called “Razer”. Did you mean “Razor”?\n");
        QVERIFY(cli.hasWrittenNothing());
    }

    void eachLibraryIsItsOwn() {
        const CommandLine cli;
        QCOMPARE(cli.runOnSample({"team", "import", dataPath("team.txt"), "--library", "été.db"}).exitCode,
                 0);
        QVERIFY(QFile::exists(cli.path("été.db")));
        QVERIFY(cli.run({"team", "export", "--library", "été.db"}).out.endsWith(emberWallText()));
        QVERIFY(!cli.run({"team", "export"}).out.contains("Bruno"));
    }
};

TENSAI_SUITE(TeamCommandsTest)

} // namespace tensai::test

#include "team_commands_test.moc"
