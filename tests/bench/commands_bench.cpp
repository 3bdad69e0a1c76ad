#include "model/formats/pack_csv.h"
#include "model/formats/pack_json.h"
#include "model/formats/position_json.h"
#include "model/formats/team_code.h"
#include "model/formats/team_text.h"
#include "model/starter.h"
#include "tests/bench/support/large_library.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"
#include "tests/bench/support/workloads.h"
#include "tests/support/fixtures.h"
#include "tests/support/large_pack.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace tensai;
using namespace tensai::bench;

namespace {

constexpr int cutOffSeconds = 60;

/// In an order in which each finds what it needs. Each has its default options.
constexpr std::array commands{
    "pack check pack.json",
    "pack import pack.json",
    "pack export",
    "pack sheet creatures",
    "pack merge moves.csv",
    "pack import moves.csv",
    "pack diff pack.json",
    "team check teams.txt",
    "team encode teams.txt",
    "team decode -",
    "team import teams.txt",
    "team export",
    "preview position.json",
    "solve position.json",
    "simulate mine.txt theirs.txt",
    "matchups mine.txt",
    "threats mine.txt",
    "optimise mine.txt",
    "complete five.txt",
    "balance",
    "battle mine.txt --spar medium --replay replay.json",
    "replay replay.json --review",
    "arena mine.txt theirs.txt --watch",
};

void put(const QTemporaryDir& folder, const QString& name, const QByteArray& content) {
    QFile file(folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
}

void putInputs(const QTemporaryDir& folder, const Pack& pack, std::span<const Team> teams) {
    PackData changed = pack.data();
    for (Move& move : changed.moves)
        move.description += " Changed.";
    Team five = teams[0];
    five.members.pop_back();
    test::Random random(708);
    put(folder, "pack.json", writePack(pack.data()));
    put(folder, "moves.csv", writeSheet(changed, ListKind::Moves));
    put(folder, "teams.txt", writeTeamText(pack, teams).toUtf8());
    put(folder, "mine.txt", writeTeamText(pack, teams.first(1)).toUtf8());
    put(folder, "theirs.txt", writeTeamText(pack, teams.last(1)).toUtf8());
    put(folder, "five.txt", writeTeamText(pack, {&five, 1}).toUtf8());
    put(folder, "position.json", writePosition(pack, randomStart(random, pack)).c_str());
}

void measure(const QString& library, const Pack& pack, int teamCount) {
    const QTemporaryDir folder;
    const std::vector<Team> teams = manyRandomTeams(pack, teamCount);
    putInputs(folder, pack, teams);
    for (const QString command : commands) {
        const QByteArray input =
            command.startsWith("battle") ? "move 1\nconcede\n" : writeTeamCode(pack, teams[0]).toUtf8();
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setStandardOutputFile(QProcess::nullDevice());
        bool ended = false;
        const double seconds = secondsOf([&] {
            process.start(test::programPath("tensai-cli"),
                          command.split(' ') + QStringList{"--library", "library.sqlite"});
            process.write(input);
            process.closeWriteChannel();
            ended = process.waitForFinished(cutOffSeconds * 1'000);
        });
        if (!ended) {
            process.kill();
            process.waitForFinished();
        } else if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
            qFatal("%s failed: %s", qPrintable(command), process.readAllStandardError().constData());
        }
        const bool importsMany = teamCount == manyTeams && command.startsWith("team import");
        printRow(QString("tensai-cli %1, %2%3").arg(command, library, ended ? "" : ", cut off"),
                 {seconds, Unit::Seconds}, importsMany ? atMost(2) : Target{});
    }
}

} // namespace

int main() {
    measure("starter", *starterPack(), 20);
    measure("large", *test::largePack(), manyTeams);
}
