#include "calc/battle/simulation.h"
#include "model/starter.h"
#include "tests/bench/support/table.h"

#include <QElapsedTimer>

using namespace tensai;
using namespace tensai::bench;

namespace {

struct StrengthMatch {
    PlayerKind player;
    PlayerKind opponent;
    double target;
};

constexpr std::array strengthMatches{StrengthMatch{PlayerKind::Hard, PlayerKind::Random, 0.98},
                                     StrengthMatch{PlayerKind::Hard, PlayerKind::Greedy, 0.85},
                                     StrengthMatch{PlayerKind::Medium, PlayerKind::Greedy, 0.75},
                                     StrengthMatch{PlayerKind::Hard, PlayerKind::Medium, 0.51},
                                     StrengthMatch{PlayerKind::Medium, PlayerKind::Easy, 0.51},
                                     StrengthMatch{PlayerKind::Easy, PlayerKind::Greedy, 0.51}};

/// Each ordered pair of the starter pack's four teams, and so each pair with its teams swapped.
constexpr int battlesForEachPair = 17;

Tally tallyOf(const StrengthMatch& match) {
    const Pack& pack = *starterPack();
    const std::vector<Team> teams = starterTeams();
    Tally tally;
    std::uint64_t seed = 0;
    for (const Team& own : teams) {
        for (const Team& theirs : teams) {
            if (&own != &theirs) {
                tally +=
                    simulate(Setup(pack, {{freshParty(pack, own.members), freshParty(pack, theirs.members)}}),
                             {battlesForEachPair, ++seed, {{match.player, match.opponent}}, 1});
            }
        }
    }
    return tally;
}

} // namespace

int main() {
    for (const StrengthMatch& match : strengthMatches) {
        QElapsedTimer timer;
        timer.start();
        const Tally tally = tallyOf(match);
        const QString work = QString("%1 beats %2, of %3 battles")
                                 .arg(keyOf(match.player), keyOf(match.opponent))
                                 .arg(tally.battles);
        printRow(work, {static_cast<double>(tally.wins[Side::First]) / tally.battles, Unit::Fraction},
                 atLeast(match.target));
        if (match.player == PlayerKind::Hard && match.opponent == PlayerKind::Greedy)
            printRow("hard's mean time for a turn", {timer.elapsed() / 1000.0 / tally.turns, Unit::Seconds},
                     atMost(1));
    }
}
