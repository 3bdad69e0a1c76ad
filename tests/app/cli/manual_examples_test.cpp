#include "app/core/files.h"
#include "model/formats/team_text.h"
#include "model/starter.h"
#include "tests/app/cli/command_line.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace tensai::test {

/// The words after a code fence of the manual say what kind of example it holds.
class ManualExamplesTest : public QObject {
    Q_OBJECT

    struct Example {
        QString page;
        QString kind;
        QString text;
    };

    static std::vector<Example> examples() {
        const QDir manual(dataPath("../../resources/manual"));
        const QRegularExpression fenced("^```([^\n]*)\n(.*?)^```",
                                        QRegularExpression::MultilineOption |
                                            QRegularExpression::DotMatchesEverythingOption);
        std::vector<Example> found;
        for (const QString& page : manual.entryList({"*.md"})) {
            for (const auto& match : fenced.globalMatch(readTextFile(manual.filePath(page))))
                found.push_back({page, match.captured(1), match.captured(2)});
        }
        return found;
    }

    static QByteArray exampleOf(const QString& kind) {
        const std::vector<Example> all = examples();
        const auto example = std::ranges::find(all, kind, &Example::kind);
        return example == all.end() ? QByteArray() : example->text.toUtf8();
    }

    /// The files that the manual's commands name.
    static void provideFiles(const CommandLine& cli) {
        const std::vector<Team> teams = starterTeams();
        const auto textOf = [](const Team& team) {
            return writeTeamText(*starterPack(), {&team, 1}).toUtf8();
        };
        for (const char* name : {"mine.txt", "team.txt", "first.txt"})
            writeFile(cli.path(name), textOf(teams[0]));
        for (const char* name : {"theirs.txt", "second.txt", "owned.txt"})
            writeFile(cli.path(name), textOf(teams[1]));
        writeFile(cli.path("my-pack.json"), starterPackJson());
        writeFile(cli.path("position.json"), exampleOf("json position"));
        writeFile(cli.path("orders.txt"), "1 attack A\ngo\n");
    }

    /// Runs one line as a shell would, up to any `>`.
    static CliRun runLine(const CommandLine& cli, const QString& line) {
        QStringList arguments = QProcess::splitCommand(line.section(" > ", 0, 0)).sliced(1);
        // Searching at the usual depth would take most of the suite's time.
        if (arguments.front() == "optimise" || arguments.front() == "complete")
            arguments << "--depth" << "1";
        return cli.run(arguments, arguments.front() == "battle" ? "switch 1\nswitch 1\n" : "");
    }

    static void addRowsOf(const QStringList& kinds) {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("text");
        for (const auto& [page, kind, text] : examples()) {
            if (kinds.contains(kind))
                QTest::newRow(qPrintable(page)) << kind << text;
        }
    }

    static inline const QMap<QString, QStringList> readers{
        {"text team", {"team", "encode", "-"}},
        {"json pack", {"pack", "check", "-"}},
        {"csv moves", {"pack", "merge", "-"}},
        {"json position", {"preview", "-"}},
        {"json stage", {"arena", "mine.txt", "--stage", "-", "--watch"}},
    };

private slots:
    void everyExampleIsOfAKindThatIsTested() {
        QSet<QString> kinds;
        for (const Example& example : examples())
            kinds << example.kind;
        QSet<QString> tested{"sh", "console", "text error", "json rounds", "json preview"};
        tested.unite({readers.keyBegin(), readers.keyEnd()});
        QCOMPARE(kinds, tested);
    }

    void commandsSucceed_data() { addRowsOf({"sh"}); }

    void commandsSucceed() {
        QFETCH(QString, text);
        const CommandLine cli;
        provideFiles(cli);
        for (const QString& line : text.split('\n').filter(QRegularExpression("^tensai-cli "))) {
            const CliRun run = runLine(cli, line);
            QVERIFY2(run.exitCode == 0 && !run.out.isEmpty(), qPrintable(line + '\n' + run.err));
        }
    }

    void transcriptsAreWhatIsPrinted_data() { addRowsOf({"console"}); }

    void transcriptsAreWhatIsPrinted() {
        QFETCH(QString, text);
        const CommandLine cli;
        provideFiles(cli);
        QCOMPARE(runLine(cli, text.section('\n', 0, 0).section("$ ", 1)).out, text.section('\n', 1));
    }

    void filesAreRead_data() { addRowsOf(readers.keys()); }

    void filesAreRead() {
        QFETCH(QString, kind);
        QFETCH(QString, text);
        const CommandLine cli;
        provideFiles(cli);
        const CliRun run = cli.run(readers[kind], text.toUtf8());
        QVERIFY2(run.exitCode == 0 && !run.out.isEmpty(), qPrintable(run.err));
    }

    void errorsAreWordedAsShown_data() { addRowsOf({"text error"}); }

    void errorsAreWordedAsShown() {
        QFETCH(QString, text);
        const CommandLine cli;
        auto pack = nlohmann::json::parse(readData("sample-pack.json"));
        for (auto& move : pack["moves"]) {
            if (move["name"] == "Flare")
                move["powr"] = 1;
        }
        const QByteArray side = R"({"members": [{"creature": "Firefly"}]})";
        const QByteArray sound = R"({"sides": [)" + side + ',' + side + "]}\n";
        const QByteArray tooHealthy =
            R"({"sides": [{"members": [{"creature": "Firefly"}, {"creature": "Razor", "hp": 301}]},)" + side +
            "]}";
        const QString errors = cli.run({"pack", "check", "-"}, QByteArray::fromStdString(pack.dump())).err +
                               cli.runOnSample({"preview", "-"}, sound + sound + tooHealthy).err;
        QVERIFY2(errors.contains(text), qPrintable(errors));
    }

    void theRoundsMakeAReplay() {
        auto replay = nlohmann::json::parse(readData("replays/version-1.json"));
        replay["rounds"] =
            nlohmann::json::parse('[' + exampleOf("json rounds").trimmed().replace('\n', ',') + ']');
        const CliRun run = CommandLine().run({"replay", "-"}, QByteArray::fromStdString(replay.dump()));
        QVERIFY2(run.exitCode == 0 && run.out.contains("Turn 1"), qPrintable(run.out + run.err));
    }

    void thePreviewHasTheFieldsShown() {
        const auto printed =
            CommandLine().run({"preview", "-", "--json"}, exampleOf("json position")).jsonLines();
        const auto shown = nlohmann::json::parse(exampleOf("json preview")).flatten();
        for (const auto& [pointer, value] : shown.items())
            QVERIFY2(printed.at(0).contains(nlohmann::json::json_pointer(pointer)), pointer.c_str());
    }
};

TENSAI_SUITE(ManualExamplesTest)

} // namespace tensai::test

#include "manual_examples_test.moc"
