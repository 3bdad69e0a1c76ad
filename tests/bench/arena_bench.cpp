#include "calc/arena/driver.h"
#include "calc/arena/narration.h"
#include "model/starter.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"
#include "tests/support/random_teams.h"

using namespace tensai;
using namespace tensai::bench;

namespace {

/// Whole battles between random legal sixes, on one core.
void measure(const QString& work, arena::System system, bool addsThreat, Target target) {
    test::Random random(801);
    std::vector<arena::Cast> casts;
    while (casts.size() < 64) {
        arena::Matchup matchup{.pack = starterPack(), .system = system, .addsThreat = addsThreat};
        for (std::vector<Member>& team : matchup.teams)
            team = test::randomLegalTeam(random, *starterPack()).members;
        casts.emplace_back(matchup);
    }
    std::uint64_t battle = 0;
    const double rate = rateOf([&] {
        arena::Driver driver(casts[battle % casts.size()], arena::diceFor(1, battle));
        ++battle;
        driver.run();
        return isOnField(system) ? secondsOf(system, driver.bout().steps()) : 1;
    });
    printRow(work, {rate, Unit::PerSecond}, target);
}

} // namespace

int main() {
    measure("arena battles, speed queue", arena::System::Queue, false, {});
    measure("arena battles, charge ticks", arena::System::Ticks, false, {});
    measure("seconds of six on six, threat", arena::System::Threat, false, atLeast(10'000));
    measure("seconds of six on six, states", arena::System::States, false, atLeast(10'000));
    measure("seconds of six on six, states with threat", arena::System::States, true, atLeast(10'000));
}
