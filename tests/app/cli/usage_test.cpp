#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

#include <unistd.h>

namespace tensai::test {

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void everyHelpPageHasExamples() {
        const CommandLine cli;
        for (const char* command :
             {"", "team", "team encode", "team export", "pack", "pack import", "preview"}) {
            const CliRun help = cli.run(QString(command).split(' ', Qt::SkipEmptyParts) << "--help");
            QCOMPARE(help.exitCode, 0);
            QVERIFY2(help.out.contains(QString("Examples:\n  tensai-cli ") + command), qPrintable(help.out));
        }
        QVERIFY(cli.run({"--version"}).out.contains(QRegularExpression("^tensai-cli \\d+\\.\\d+\\.\\d+\n$")));
        QVERIFY(cli.hasWrittenNothing());
    }

    void wrongUsageExitsWithTwo_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing") << QStringList() << "Give a command";
        QTest::newRow("half") << QStringList{"team"} << "Give a command: encode";
        QTest::newRow("misspelt") << QStringList{"team", "encod", "x"} << "Did you mean “encode”?";
        QTest::newRow("no file") << QStringList{"preview"} << "FILE";
        QTest::newRow("unknown option") << QStringList{"pack", "export", "--bogus"} << "--bogus";
        QTest::newRow("extra file") << QStringList{"team", "import", dataPath("team.txt"), "more"} << "more";
        QTest::newRow("no threads") << QStringList{"pack", "export", "--threads", "0"} << "--threads";
        QTest::newRow("empty path") << QStringList{"team", "export", "--library", ""} << "--library";
        QTest::newRow("empty file") << QStringList{"team", "check", ""} << "name is empty";
        QTest::newRow("empty optional file") << QStringList{"pack", "diff", "a", ""} << "name is empty";
        QTest::newRow("dash to write") << QStringList{"balance", "--html", "-"} << "only for input";
        QTest::newRow("third team") << QStringList{"arena", "a", "b", "surplus"} << "surplus";
        QTest::newRow("negative seed")
            << QStringList{"simulate", "a", "b", "--seed", "-1"} << "Give a whole number from 0";
    }

    void wrongUsageExitsWithTwo() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const CommandLine cli;
        const CliRun run = cli.run(arguments);
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QVERIFY(run.out.isEmpty() && cli.hasWrittenNothing());
    }

    void numbersAreDecimal() {
        const QString team = dataPath("team.txt");
        const CliRun run =
            CommandLine().runOnSample({"simulate", team, team, "--battles", "010", "--seed", "08", "--json"});
        QCOMPARE(run.jsonLines().at(0)["battles"].get<int>(), 10);
    }

    void globalOptionsGoAnywhere() {
        const CommandLine cli;
        const QStringList command{"team", "encode", dataPath("team.txt")};
        const QStringList options{
            "--json", "--threads", "1", "--library", "own.db", "--pack", dataPath("sample-pack.json")};
        for (qsizetype at = 0; at <= command.size(); ++at)
            QCOMPARE(cli.run(command.first(at) + options + command.sliced(at))
                         .jsonLines()
                         .at(0)["name"]
                         .get<std::string>(),
                     "Ember Wall");
        QVERIFY(cli.hasWrittenNothing());
    }

    void badFilesExitWithOne() {
        const CommandLine cli;
        const CliRun missing = cli.runOnSample({"team", "check", "nowhere.txt"});
        QCOMPARE(missing.exitCode, 1);
        QVERIFY(missing.err.startsWith("nowhere.txt: It cannot be read"));
        const CliRun twice = cli.run({"team", "check", "-", "--pack", "-"}, readData("team.txt"));
        QCOMPARE(twice.exitCode, 1);
        QVERIFY(twice.err.contains("only once"));
    }

    void textInAnotherEncodingIsRefused() {
        const CommandLine cli;
        const CliRun team = cli.runOnSample({"team", "import", "-"}, "Razor\nRen\xe9 (Tortoice)\n");
        QCOMPARE(team.err, "standard input, line 2: This is not UTF-8 text. Save the file as UTF-8.\n");
        const CliRun pack =
            cli.run({"pack", "import", "-"}, readData("sample-pack.json").replace("Sample", "Caf\xe9"));
        QVERIFY2(pack.err.contains("not UTF-8"), qPrintable(pack.err));
        QVERIFY(cli.hasWrittenNothing());
    }

    void aFailedReadIsNotTheEndOfTheFile() {
        // It opens, but nothing is mapped at its start.
        const QString unreadable = "/proc/self/mem";
        if (!QFile::exists(unreadable))
            QSKIP("This system has no file that always fails to be read.");
        QVERIFY(CommandLine().runOnSample({"team", "check", unreadable}).err.contains("It cannot be read"));
    }

    void aFullDiskExitsWithOne() {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        const CommandLine cli;
        for (const QStringList& arguments : {QStringList{"--version"}, {"pack", "export"}}) {
            QProcess process;
            process.setStandardOutputFile("/dev/full");
            cli.start(process, arguments);
            const CliRun run = CommandLine::finish(process);
            QCOMPARE(run.exitCode, 1);
            QVERIFY(run.err.startsWith("standard output: It cannot be written"));
        }
    }

    void aClosedPipeExitsWithOne() {
        const CommandLine cli;
        QProcess process;
        process.setChildProcessModifier([] {
            std::array<int, 2> ends{};
            if (pipe(ends.data()) == 0) {
                close(ends[0]);
                dup2(ends[1], STDOUT_FILENO);
            }
        });
        cli.start(process, {"--help"});
        QCOMPARE(CommandLine::finish(process).exitCode, 1);
    }
};

TENSAI_SUITE(UsageTest)

} // namespace tensai::test

#include "usage_test.moc"
