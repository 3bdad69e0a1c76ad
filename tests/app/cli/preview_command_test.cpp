#include "model/formats/calculation_text.h"
#include "model/formats/position_json.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QTest>

namespace tensai::test {

class PreviewCommandTest : public QObject {
    Q_OBJECT

    using Value = nlohmann::json;

    /// Outcomes may come in any order, and their chances may differ in the last digits.
    static Value comparable(Value outcomes) {
        for (Value& outcome : outcomes)
            outcome["chance"] = std::llround(outcome["chance"].get<double>() * 1e9);
        std::ranges::sort(outcomes.get_ref<Value::array_t&>(), std::less());
        return outcomes;
    }

    /// The conformance files leave out fields that are at their defaults.
    static Value spelledOut(Value outcomes, const Pack& pack) {
        for (Value& outcome : outcomes) {
            const Position after = readPosition(pack, QByteArray::fromStdString(outcome["after"].dump()));
            outcome["after"] = Value::parse(writePosition(pack, after));
        }
        return outcomes;
    }

private slots:
    void printsTheSamplePreview() {
        const CommandLine cli;
        Value expected = Value::parse(readData("position.preview.json").toStdString());
        Value printed = cli.runOnSample({"preview", dataPath("position.json"), "--json"}).jsonLines().at(0);
        for (Value* preview : {&expected, &printed}) {
            for (Value& cell : (*preview)["cells"])
                cell["outcomes"] = comparable(cell["outcomes"]);
        }
        QCOMPARE(Value::diff(expected, printed).dump(), "[]");
        QVERIFY(cli.hasWrittenNothing());
    }

    void answersEachLineWithMergedOutcomes() {
        const QByteArrayList lines = readData("conformance/plain.turns.jsonl").split('\n').first(40);
        std::vector<Value> turns;
        QByteArray input;
        for (const QByteArray& line : lines) {
            turns.push_back(Value::parse(line.toStdString()));
            input += QByteArray::fromStdString(turns.back().at("position").dump()) + '\n';
        }
        const auto previews =
            CommandLine()
                .run({"preview", "-", "--json", "--pack", dataPath("conformance/plain.pack.json")}, input)
                .jsonLines();
        QCOMPARE(previews.size(), turns.size());
        for (std::size_t index = 0; index < turns.size(); ++index) {
            const auto& cells = previews[index].at("cells").get_ref<const Value::array_t&>();
            const auto cell = std::ranges::find_if(
                cells, [&](const Value& one) { return one.at("commands") == turns[index].at("commands"); });
            QVERIFY(cell != cells.end());
            const Value expected =
                spelledOut(turns[index].at("outcomes"), *dataPack("conformance/plain.pack.json"));
            QCOMPARE(Value::diff(comparable(expected), comparable(cell->at("outcomes"))).dump(), "[]");
        }
    }

    void aFinishedBattleHasNothingToChoose() {
        const QByteArray over = readData("position.json").replace("200", "0");
        QCOMPARE(CommandLine().runOnSample({"preview", "-", "--json"}, over).out,
                 "{\"commands\":[[],[]],\"cells\":[]}\n");
        QVERIFY(CommandLine().runOnSample({"preview", "-"}, over).out.startsWith("The battle is over"));
    }

    void theTableLinesUp() {
        const QStringList lines =
            CommandLine().runOnSample({"preview", dataPath("position.json")}).out.split('\n');
        QCOMPARE(lines.indexOf(""), 2 + 4 * 5);
        QCOMPARE(lines[0], "Guiredaro    Brinefin    Your HP  Their HP  What happens");
        QCOMPARE(lines[2].left(44), "Bear Hug     Spout       284/378    53/330  ");
    }

    void readsACopiedCalculation() {
        const CommandLine cli;
        const QString word =
            writeCalculation(*samplePack(), {readPosition(*samplePack(), readData("position.json"))});
        const CliRun run = cli.runOnSample({"preview", "-"}, word.toUtf8());
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, cli.runOnSample({"preview", dataPath("position.json")}).out);
    }

    void aBadLinePrintsNoAnswers() {
        const QByteArray good = readData("position.json").simplified() + '\n';
        const CliRun run = CommandLine().runOnSample({"preview", "-", "--json"},
                                                     good + QByteArray(good).replace("Spout", "Spot"));
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.out.isEmpty());
        QVERIFY2(run.err.startsWith("standard input, line 2") && run.err.contains("“Spout”"),
                 qPrintable(run.err));
    }
};

TENSAI_SUITE(PreviewCommandTest)

} // namespace tensai::test

#include "preview_command_test.moc"
