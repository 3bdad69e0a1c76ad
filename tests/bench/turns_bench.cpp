#include "calc/battle/simulation.h"
#include "tests/bench/support/peers.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/workloads.h"

using namespace tensai;
using namespace tensai::bench;

int main() {
    const Peer peer{"@pkmn/sim", runPeer("turns.cjs")};
    for (const auto& [name, pack] : benchmarkPacks()) {
        test::Random random(101);
        std::vector<Setup> setups;
        while (setups.size() < 64)
            setups.emplace_back(*pack, randomStart(random, *pack));
        std::uint64_t seed = 0;
        const double rate = rateOf([&] {
            std::int64_t turns = 0;
            for (const Setup& setup : setups)
                turns += simulate(setup, {.battles = 20, .seed = ++seed, .threads = 1}).turns;
            return turns;
        });
        printRow("turns of random six on six, " + name, {rate, Unit::PerSecond}, peer, atLeast(4000));
    }
}
