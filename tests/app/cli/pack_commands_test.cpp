#include "model/formats/pack_json.h"
#include "model/starter.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class PackCommandsTest : public QObject {
    Q_OBJECT

    static PackData exported(const CliRun& run) { return readPack(run.out.toUtf8())->data(); }

private slots:
    void adviceIsNoFailure() {
        const CommandLine cli;
        const CliRun run = cli.run({"pack", "check", dataPath("sample-pack.json")});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.out.contains(samplePack()->revision()) && run.out.contains("Advice: "));
        QVERIFY(!cli.run({"pack", "check", "-", "--json"}, readData("sample-pack.json"))
                     .jsonLines()
                     .at(0)
                     .at("advice")
                     .empty());
        QVERIFY(cli.hasWrittenNothing());
    }

    void aBadPackIsNamedAndNotStored() {
        const CommandLine cli;
        auto pack = nlohmann::json::parse(readData("sample-pack.json").toStdString());
        pack["moves"][1]["power"] = 1000;
        for (const char* command : {"check", "import"}) {
            const CliRun run = cli.run({"pack", command, "-"}, QByteArray::fromStdString(pack.dump()));
            QCOMPARE(run.exitCode, 1);
            QVERIFY2(run.err.startsWith("standard input, moves[1] (Bear Hug).power: "), qPrintable(run.err));
        }
        QVERIFY(cli.hasWrittenNothing());
    }

    void importMakesAPackCurrent() {
        const CommandLine cli;
        QVERIFY(exported(cli.runOnSample({"pack", "export"})) == samplePack()->data());
        QVERIFY(cli.hasWrittenNothing());
        QVERIFY(exported(cli.run({"pack", "export"})) == starterPack()->data());
        QCOMPARE(cli.run({"pack", "import", dataPath("sample-pack.json")}).exitCode, 0);
        QVERIFY(exported(cli.run({"pack", "export"})) == samplePack()->data());
    }
};

TENSAI_SUITE(PackCommandsTest)

} // namespace tensai::test

#include "pack_commands_test.moc"
