#include "calc/analysis/suggestions.h"
#include "calc/battle/simulation.h"
#include "calc/solver/solve.h"
#include "model/starter.h"
#include "tests/bench/support/table.h"

using namespace tensai;
using namespace tensai::bench;

namespace {

/// Plays both sides of one battle, since one solution has both mixes.
class MixFollower : public Player {
public:
    Command choose(const Setup& setup, const State& state, Side side, Dice& dice) override {
        if (solved_ != state) {
            solution_ = solve(setup, state, {.depth = 2, .threads = 1});
            solved_ = state;
        }
        return solution_.mixes[side].pick(dice.roll());
    }

private:
    std::optional<State> solved_;
    Solution solution_;
};

/// With other creatures in their ready-made builds.
std::vector<Member> completedAtRandom(const Member& first, const std::vector<Member>& roster, Dice& dice) {
    std::vector<Member> team{first};
    while (team.size() < teamSize) {
        const Member& next = roster[dice.below(static_cast<int>(roster.size()))];
        if (std::ranges::count(team, next.creature, &Member::creature) == 0)
            team.push_back(next);
    }
    return team;
}

} // namespace

int main() {
    constexpr int teams = 5;
    constexpr int battlesEach = 40;
    const PackPtr& pack = starterPack();
    const std::vector<Member> roster = rosterOf(*pack);
    Duels duels(pack);
    std::atomic<int> wins = 0;
    for (int number = 0; number < teams; ++number) {
        const Member& first = roster[number * roster.size() / teams];
        const std::vector<Member> completed = suggestCompletion(duels, {&first, 1}, roster, roster).members;
        parallelFor(battlesEach, allCores, {}, [&](std::size_t battle, int /*worker*/) {
            Dice dice(number, battle);
            const Setup setup(*pack, {{freshParty(*pack, completed),
                                       freshParty(*pack, completedAtRandom(first, roster, dice))}});
            MixFollower player;
            wins += int{playBattle(setup, {{&player, &player}}, dice).verdict == Verdict::FirstWins};
        });
    }
    printRow(QString("completed teams beat randomly completed ones, of %1 battles at depth 2")
                 .arg(teams * battlesEach),
             {double(wins) / (teams * battlesEach), Unit::Fraction}, atLeast(0.8));
}
