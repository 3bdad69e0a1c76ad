#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"
#include "tests/support/contrived_inputs.h"

using namespace tensai;
using namespace tensai::bench;
using namespace tensai::test;

namespace {

void measure(const LimitedReader& reader, const ContrivedInput& input) {
    constexpr int times = 8;
    const QString work = QString(reader.name) + ", " + input.name;
    const QByteArray large = input.ofSize(reader.limit);
    QString refusal;
    const double seconds = secondsOf([&] { refusal = reader.refusalOf(large); });
    if (refusal.contains("limit of")) {
        printRow(work + ": refused by another limit", {seconds, Unit::Seconds}, atMost(1));
        return;
    }
    const QByteArray small = input.ofSize(reader.limit / times);
    const Peer part{"an eighth of it", secondsOf([&] { reader.refusalOf(small); })};
    printRow(work + ": just within its size", {seconds, Unit::Seconds}, part, atMost(2 * times));
}

} // namespace

int main() {
    for (const ContrivedInputs& each : contrivedInputs()) {
        const QByteArray tooLarge = each.inputs.front().head.leftJustified(each.reader.limit + 1, 'a');
        printRow(QString(each.reader.name) + ": refused by its size",
                 {secondsOf([&] { each.reader.refusalOf(tooLarge); }), Unit::Seconds}, atMost(1));
        for (const ContrivedInput& input : each.inputs)
            measure(each.reader, input);
    }
}
