#include "app/core/files.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class BalanceCommandTest : public QObject {
    Q_OBJECT

    const CommandLine cli_;

    static QStringList briefly(const QStringList& options, const QString& depth = "1") {
        return QStringList{"balance", "--depth", depth, "--duels", "10", "--battles", "1"} + options;
    }

    QString packWithRazor(const char* field, const nlohmann::json& value) const {
        auto pack = nlohmann::json::parse(readData("sample-pack.json").toStdString());
        for (auto& creature : pack["creatures"]) {
            if (creature["name"] == "Razor")
                creature[nlohmann::json::json_pointer(field)] = value;
        }
        writeFile(cli_.path("edited.json"), QByteArray::fromStdString(pack.dump()));
        return cli_.path("edited.json");
    }

private slots:
    void comparesWithAPackAndWithItsReportAlike() {
        const CliRun earlier = cli_.runOnSample(briefly({"--json"}));
        QCOMPARE(earlier.jsonLines().at(0)["ranking"].size(), 7U);
        const QString edited = packWithRazor("/stats/hp", 60);
        const CliRun withReport =
            cli_.run(briefly({"--pack", edited, "--json", "--compare", "-"}), earlier.out.toUtf8());
        const CliRun withPack =
            cli_.run(briefly({"--pack", edited, "--json", "--compare", dataPath("sample-pack.json")}));
        QCOMPARE(withReport.out, withPack.out);
        const nlohmann::json moved = withPack.jsonLines().at(0)["moved"][0];
        QVERIFY(moved["figure"] == "Razor" && moved["after"] < moved["before"]);
        QVERIFY(cli_.runOnSample(briefly({"--compare", "-"}), earlier.out.toUtf8())
                    .out.contains("Nothing moved."));
    }

    void refusesWhatCannotBeCompared() {
        QByteArray report = cli_.runOnSample(briefly({"--json"})).out.toUtf8();
        const CliRun deeper = cli_.runOnSample(briefly({"--compare", "-"}, "2"), report);
        QCOMPARE(deeper.exitCode, 1);
        QVERIFY(deeper.err.contains("1 turn ahead"));
        const CliRun damaged =
            cli_.runOnSample(briefly({"--compare", "-"}), report.replace("\"mean\"", "\"x\""));
        QCOMPARE(damaged.exitCode, 1);
        QVERIFY(damaged.err.contains("is missing"));
        QCOMPARE(cli_.runOnSample({"balance", "--search", "hard"}).exitCode, 2);
    }

    void keepsNamesAsTextOnThePage() {
        writeFile(cli_.path("named.json"), readData("sample-pack.json")
                                               .replace("Razor", "<b>R&%1")
                                               .replace("\"Sample\"", "\"</title><script>\""));
        QCOMPARE(cli_.run(briefly({"--pack", "named.json", "--html", "page.html"})).exitCode, 0);
        const QByteArray page = readFile(cli_.path("page.html"));
        QVERIFY(page.contains("<td>&lt;b&gt;R&amp;%1</td>"));
        for (const char* markup : {"<b>", "<script", "src=", "url(", "<link"})
            QVERIFY2(!page.contains(markup), markup);
    }
};

TENSAI_SUITE(BalanceCommandTest)

} // namespace tensai::test

#include "balance_command_test.moc"
