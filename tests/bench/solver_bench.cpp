#include "calc/solver/search.h"
#include "calc/solver/solve.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"
#include "tests/bench/support/workloads.h"

#include <thread>

using namespace tensai;
using namespace tensai::bench;

namespace {

/// From nothing but the position, as `tensai-cli solve` starts. Positions whose answer is settled early, as
/// forced wins are, would flatter the median and are left out.
void measureSolving(const QString& work, const NamedPack& named, int members, int depth, double target) {
    constexpr std::size_t positions = 15;
    // The slowest positions take a hundred times the median, which needs only to know that they are slower.
    constexpr std::chrono::seconds patience(3);
    test::Random random(401);
    std::vector<double> times;
    while (times.size() < positions) {
        const Position position = randomStart(random, *named.pack, members);
        bool settled = false;
        const double seconds = secondsOf([&] {
            const Setup setup(*named.pack, position);
            settled = solve(setup, setup.start(), {.depth = depth, .time = patience, .threads = 2}).settled;
        });
        if (!settled)
            times.push_back(seconds);
    }
    const double median = medianOf(times);
    const QString note = median >= patience.count() ? " (cut off unfinished)" : "";
    printRow(QString("%1, depth %2, two cores, %3").arg(work).arg(depth).arg(named.name) + note,
             {median, Unit::Seconds}, atMost(target));
}

void measureFreshDuels(const NamedPack& named) {
    test::Random random(402);
    std::vector<Position> duels(500);
    std::ranges::generate(duels, [&] { return randomStart(random, *named.pack, 1); });
    Search search;
    const double rate = rateOf([&] {
        for (const Position& duel : duels)
            keep(search.value(Setup(*named.pack, duel), 3));
        return duels.size();
    });
    printRow("fresh duels, depth 3, " + named.name, {rate, Unit::PerSecond});
}

void measureCancelling(const NamedPack& named) {
    using namespace std::chrono_literals;
    test::Random random(403);
    double slowest = 0;
    for (const auto wait : {20ms, 200ms, 1000ms, 3000ms}) {
        const Setup setup(*named.pack, randomStart(random, *named.pack));
        std::jthread solver([&](const std::stop_token& stop) { solve(setup, setup.start(), {}, stop); });
        std::this_thread::sleep_for(wait);
        slowest = std::max(slowest, secondsOf([&] { solver = {}; }));
    }
    printRow("cancelling a search, slowest", {slowest, Unit::Seconds}, atMost(0.05));
}

} // namespace

int main() {
    const std::vector<NamedPack> packs = benchmarkPacks();
    for (const auto& [depth, target] : {std::pair{3, 0.025}, {4, 1}}) {
        for (const NamedPack& pack : packs)
            measureSolving("six on six", pack, teamSize, depth, target);
    }
    for (const auto& [depth, target] : {std::pair{6, 0.025}, {8, 0.15}}) {
        for (const NamedPack& pack : packs)
            measureSolving("duel", pack, 1, depth, target);
    }
    measureFreshDuels(packs.front());
    measureCancelling(packs.front());
}
