#include "calc/balance/balance.h"
#include "model/starter.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"

using namespace tensai;
using namespace tensai::bench;

int main() {
    const double seconds =
        secondsOf([] { keep(measureBalance(starterPack(), {{.threads = 2}}).duels.battles); });
    printRow("balance report, starter pack, depth 3, two cores", {seconds, Unit::Seconds}, atMost(10));
}
