#include "model/formats/pack_json.h"
#include "model/starter.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class PackChangeCommandsTest : public QObject {
    Q_OBJECT

    static PackPtr currentPackOf(const CommandLine& cli) {
        return readPack(cli.run({"pack", "export"}).out.toUtf8());
    }

private slots:
    void anExportedSheetChangesNothing() {
        const CommandLine cli;
        const QByteArray sheet = cli.runOnSample({"pack", "sheet", "Creatures"}).out.toUtf8();
        QVERIFY(readPack(cli.runOnSample({"pack", "merge", "-"}, sheet).out.toUtf8())->data() ==
                samplePack()->data());
        QVERIFY(cli.hasWrittenNothing());
    }

    void aSheetIsShownAndAppliedWholeOrNotAtAll() {
        const CommandLine cli;
        QCOMPARE(cli.run({"pack", "import", dataPath("sample-pack.json")}).exitCode, 0);
        const QByteArray sheet = "name;power\nFlare;80\n";
        QVERIFY(cli.run({"pack", "import", "-", "--dry-run"}, sheet).out.contains("Power: 95 → 80"));
        const CliRun refused = cli.run({"pack", "import", "-"}, sheet + "Snap;lots\n");
        QCOMPARE(refused.exitCode, 1);
        QVERIFY(refused.err.contains("row 3 (Snap), column “power”"));
        QVERIFY(currentPackOf(cli)->data() == samplePack()->data());

        QCOMPARE(cli.run({"pack", "import", "-"}, sheet).exitCode, 0);
        const auto notes =
            cli.run({"pack", "diff", dataPath("sample-pack.json"), "--json"}).jsonLines().at(0);
        QCOMPARE(notes.at("entries").size(), 1U);
        QVERIFY(notes["entries"][0]["changes"][0] == "Power: 95 → 80");
    }

    void aSheetForTheStarterPackMakesACopy() {
        const CommandLine cli;
        QCOMPARE(
            cli.run({"pack", "import", "-", "--list", "trinkets"}, "name,traits\nPebble,regen 3").exitCode,
            0);
        const PackPtr pack = currentPackOf(cli);
        QCOMPARE(pack->name(), "My " + starterPack()->name());
        QCOMPARE(pack->trinkets.find(QString("Pebble"))->traits.at(0).percent, 3);
    }
};

TENSAI_SUITE(PackChangeCommandsTest)

} // namespace tensai::test

#include "pack_change_commands_test.moc"
