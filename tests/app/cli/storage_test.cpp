#include "app/core/files.h"
#include "db/sql/transaction.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/bad_disks.h"
#include "tests/support/scratch_library.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class StorageTest : public QObject {
    Q_OBJECT

    static qsizetype teamsIn(const CommandLine& cli) { return cli.run({"team", "export"}).out.count("=== "); }

private slots:
    void aFullDiskImportsNothingAndSaysWhy() {
        const CommandLine cli;
        const qsizetype before = teamsIn(cli);
        writeFile(cli.path("many.txt"), QByteArray("=== A ===\nRazor\n").repeated(3'000));
        for (const QStringList& command :
             {QStringList{"team", "import", "many.txt"}, {"pack", "import", dataPath("sample-pack.json")}}) {
            CliRun run;
            {
                const FullDisk full(33'000); // Room for SQLite's index of its log, but not for the log.
                run = cli.run(command);
            }
            QCOMPARE(run.exitCode, 1);
            QVERIFY2(run.err.contains("full"), qPrintable(run.err));
        }
        QCOMPARE(teamsIn(cli), before);
        QVERIFY(cli.run({"pack", "export"}).out.contains(starterPack()->name()));
    }

    void aFileIsWholeOrTheOldOneStays() {
        const CommandLine cli;
        writeFile(cli.path("replay.json"), "old");
        const QStringList battle{"battle", dataPath("team.txt"), "--spar", "easy", "--replay", "replay.json"};
        CliRun run;
        {
            const FullDisk full(100);
            run = cli.runOnSample(battle, "concede\n");
        }
        QCOMPARE(bytesOf(cli.path("replay.json")), "old");
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains("replay.json: It cannot be written"), qPrintable(run.err));
    }

    void aReadOnlyFolderIsNamed() {
        const OrdinaryUser user;
        if (!OrdinaryUser::isInEffect() || !QFileInfo(programPath("tensai-cli")).isExecutable())
            QSKIP("No ordinary user can run the program here.");
        const CommandLine cli;
        const qsizetype before = teamsIn(cli);
        {
            const ReadOnly folder(cli.path("tensai-lab"));
            const CliRun run = cli.run({"team", "import", "-"}, "Razor");
            QCOMPARE(run.exitCode, 1);
            QVERIFY2(run.err.contains("folder is read-only"), qPrintable(run.err));
        }
        QCOMPARE(cli.run({"team", "import", "-"}, "Razor").exitCode, 0);
        QCOMPARE(teamsIn(cli), before + 1);
    }

    void commandsAtOnceAllArrive() {
        const CommandLine cli;
        writeFile(cli.path("one.txt"), "=== At once ===\nRazor\n");
        std::array<QProcess, 4> processes;
        for (QProcess& process : processes)
            cli.start(process, {"team", "import", "one.txt"});
        for (QProcess& process : processes)
            QCOMPARE(CommandLine::finish(process).err, "");
        QCOMPARE(cli.run({"team", "export"}).out.count("=== At once"), 4);
    }

    void aLibraryThatStaysBusyIsNamed() {
        const CommandLine cli;
        const db::Library other(cli.path("tensai-lab/library.sqlite"));
        const db::Transaction lock(other.connection());
        QVERIFY(teamsIn(cli) > 0);
        const CliRun run = cli.run({"team", "import", "-"}, "Razor");
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.contains("keeping the library busy"), qPrintable(run.err));
    }
};

TENSAI_SUITE(StorageTest)

} // namespace tensai::test

#include "storage_test.moc"
