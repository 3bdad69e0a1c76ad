#include "calc/analysis/suggestions.h"
#include "calc/battle/self_play.h"
#include "model/starter.h"
#include "tests/bench/support/table.h"
#include "tests/support/random_teams.h"

using namespace tensai;
using namespace tensai::bench;

namespace {

using MemberSource = std::function<Member(test::Random&)>;

std::vector<Member> completedAtRandom(const Member& first, const MemberSource& source, test::Random random) {
    std::vector<Member> team{first};
    while (team.size() < teamSize) {
        const Member next = source(random);
        if (std::ranges::count(team, next.creature, &Member::creature) == 0)
            team.push_back(next);
    }
    return team;
}

void printWins(const QString& builds, std::span<const std::vector<Member>> teams,
               const MemberSource& source) {
    constexpr std::size_t battles = 700;
    const Pack& pack = *starterPack();
    std::atomic<int> wins = 0;
    parallelFor(battles, allCores, {}, [&](std::size_t battle, int /*worker*/) {
        const std::vector<Member>& completed = teams[battle % teams.size()];
        const std::vector<Member> rival =
            completedAtRandom(completed.front(), source, test::Random(static_cast<quint32>(battle)));
        const Setup setup(pack, {{freshParty(pack, completed), freshParty(pack, rival)}});
        SelfPlay play(setup, {.depth = 2, .threads = 1}, Dice(battle));
        while (play.goesOn())
            play.playRound();
        wins += int{play.verdict() == Verdict::FirstWins};
    });
    printRow(QString("completed teams beat random ones in %1 builds, of %2 battles at depth 2")
                 .arg(builds)
                 .arg(battles),
             {double(wins) / battles, Unit::Fraction}, atLeast(0.8));
}

} // namespace

int main() {
    const PackPtr& pack = starterPack();
    const std::vector<Member> roster = rosterOf(*pack);
    Duels duels(pack);
    // One of each element.
    std::vector<std::vector<Member>> teams;
    for (std::size_t first = 3; first < roster.size(); first += roster.size() / enumSize<Element>)
        teams.push_back(suggestCompletion(duels, {&roster[first], 1}, roster, roster).members);

    printWins("ready-made", teams, [&](test::Random& random) { return test::pickFrom(random, roster); });
    printWins("random", teams,
              [&](test::Random& random) { return test::randomLegalTeam(random, *pack).members.front(); });
}
