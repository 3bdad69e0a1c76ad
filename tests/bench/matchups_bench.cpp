#include "calc/analysis/audition.h"
#include "calc/analysis/choice_scores.h"
#include "calc/analysis/score.h"
#include "calc/analysis/suggestions.h"
#include "model/starter.h"
#include "tests/bench/support/table.h"
#include "tests/bench/support/timing.h"
#include "tests/support/small_packs.h"

using namespace tensai;
using namespace tensai::bench;

namespace {

using DuelWork = std::function<void(Duels& duels, const std::vector<Member>& roster)>;

/// On two cores, from an empty cache.
double coldSeconds(const PackPtr& pack, const DuelWork& work) {
    DuelCache cache;
    return secondsOf([&] {
        Duels duels(pack, {.threads = 2, .cache = &cache});
        work(duels, rosterOf(*pack));
    });
}

void measureAnalyses() {
    const PackPtr& pack = starterPack();
    const std::vector<Member> six = starterTeams().front().members;
    const auto measure = [&](const QString& name, double target, const DuelWork& work) {
        const double seconds = coldSeconds(pack, work);
        printRow(name + ", depth 3, two cores", {seconds, Unit::Seconds}, atMost(target));
        return seconds;
    };
    const DuelWork heatMap = [&](Duels& duels, const auto& roster) { duels.table(six, roster); };
    const double mapSeconds = measure("six against the starter roster", 0.25, heatMap);
    printRow("the same with ten times the creatures, per 28 of them",
             {coldSeconds(test::multipliedPack(*pack, 10), heatMap) / 10, Unit::Seconds},
             atMost(mapSeconds * 1.25));
    for (const BuildField field : {BuildField::Creature, BuildField::Weapon}) {
        measure("score column of the " + titleOf(field).toLower() + " picker", 1,
                [&](Duels& duels, const auto& roster) {
                    const Draft draft{pack, six};
                    scoreChoices(duels, draft, field, choicesFor(draft, field), roster,
                                 [](std::size_t, double gain) { keep(gain); });
                });
    }
    measure("one member optimised", 3,
            [&](Duels& duels, const auto& roster) { suggestBuild(duels, six, 0, {}, roster); });
    measure("a team completed from one member", 15, [&](Duels& duels, const auto& roster) {
        suggestCompletion(duels, std::span(six).first(1), roster, roster);
    });
}

/// At depth 2, since trying every build at depth 3 would take minutes.
void measureSearchQuality() {
    constexpr int cases = 100;
    test::Random random(404);
    int found = 0;
    double shareTried = 0;
    for (int number = 0; number < cases; ++number) {
        const auto [pack, member, teammates, opponents] = test::randomSmallCase(random, *starterPack());
        Duels duels(pack, {.depth = 2});
        const BestBuild searched = optimiseBuild(duels, {member, teammates}, opponents);
        Audition all(duels, teammates, opponents);
        const std::vector<Member> builds = test::everyBuild(*pack, member.creature);
        found += int{searched.score >= all.finalists(builds, builds.size()).front().score - scoreNoise};
        shareTried += static_cast<double>(searched.buildsTried) / static_cast<double>(all.candidatesSeen());
    }
    printRow("small packs in which the optimiser finds the best build",
             {double(found) / cases, Unit::Fraction}, atLeast(0.95));
    printRow("share of their builds that it tries", {shareTried / cases, Unit::Fraction});
}

} // namespace

int main() {
    measureAnalyses();
    measureSearchQuality();
}
