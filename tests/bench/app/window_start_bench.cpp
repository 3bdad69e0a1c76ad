#include "app/core/workspace.h"
#include "db/library.h"
#include "tests/bench/support/large_library.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"
#include "tests/support/fixtures.h"
#include "tests/support/large_pack.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace tensai;
using namespace tensai::bench;

namespace {

struct Start {
    double seconds;
    double bytes;
};

Start startOf(const QString& program, const QStringList& arguments = {}) {
    std::vector<double> times(15);
    double bytes = 0;
    std::ranges::generate(
        times, [&] { return secondsOf([&] { bytes = outputOf(program, arguments).trimmed().toDouble(); }); });
    return {medianOf(times), bytes};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    {
        Workspace workspace(folder.filePath("large.sqlite"));
        workspace.importPack(*test::largePack());
        workspace.library().teams().add(workspace.packId(), manyRandomTeams(*workspace.pack()), {});
    }

    const QString here = QCoreApplication::applicationDirPath();
    qputenv("LD_PRELOAD", (here + "/libfirst_paint.so").toLocal8Bit());
    const auto windowOn = [&](const char* library) {
        return startOf(test::programPath("tensai"), {"--library", folder.filePath(library)});
    };
    const Start empty = startOf(here + "/empty_window");
    const Start usual = windowOn("usual.sqlite");
    const Start large = windowOn("large.sqlite");
    printRow("window up, time", {usual.seconds, Unit::Seconds}, {"an empty Qt window", empty.seconds},
             atMost(1.5));
    printRow("window up, memory", {usual.bytes, Unit::Bytes}, {"an empty Qt window", empty.bytes},
             atMost(1.5));
    printRow("window up, 1,000 creatures and 10,000 teams", {large.seconds, Unit::Seconds},
             {"a new library", usual.seconds}, atMost(2));
}
