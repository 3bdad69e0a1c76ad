#include "model/formats/position_json.h"
#include "model/starter.h"
#include "tests/bench/support/peers.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/workloads.h"
#include "tests/support/fixtures.h"

#include <QTemporaryDir>

using namespace tensai;
using namespace tensai::bench;

namespace {

double medianSecondsOf(const std::function<void()>& work) {
    std::vector<double> times(11);
    std::ranges::generate(times, [&] { return secondsOf(work); });
    return medianOf(times);
}

} // namespace

int main() {
    const Peer peer{"@smogon/calc", medianSecondsOf([] { runPeer("first_result.cjs"); })};
    const QTemporaryDir folder;
    test::Random random(501);
    for (const auto& [name, members] : {std::pair{"a duel", 1}, {"six on six", teamSize}}) {
        QFile file(folder.filePath("position.json"));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        file.write(writePosition(*starterPack(), randomStart(random, *starterPack(), members)).c_str());
        file.close();
        const double seconds = medianSecondsOf([&] {
            outputOf(test::programPath("tensai-cli"),
                     {"preview", file.fileName(), "--json", "--library", folder.filePath("library.sqlite")});
        });
        printRow(QString("tensai-cli preview from start to answer, ") + name, {seconds, Unit::Seconds}, peer,
                 atMost(0.1));
    }
}
