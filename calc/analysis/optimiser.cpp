#include "calc/analysis/optimiser.h"

#include "calc/analysis/audition.h"

#include <algorithm>
#include <map>

namespace tensai {
namespace {

/// Against fewer opponents than this, a search spends the same time on more builds.
constexpr std::size_t usualOpponents = 24;
constexpr std::size_t finalistsPerPart = 3;

/// For each so many rough duels, one exact one is spent on the best builds found.
constexpr std::size_t roughPerExact = 40;

/// One choice of a build: a part and an id, or 0 for none.
using Pick = std::pair<BuildPart, std::size_t>;

std::vector<Pick> picksOf(const Build& build) {
    const auto numberOf = [](auto id) { return id ? indexOf(*id) : 0; };
    std::vector<Pick> picks{{BuildPart::Weapon, numberOf(build.weapon)},
                            {BuildPart::Trinket, numberOf(build.trinket)},
                            {BuildPart::Sign, numberOf(build.sign)},
                            {BuildPart::InnerSign, numberOf(build.innerSign)}};
    for (const MoveId move : build.moves)
        picks.emplace_back(BuildPart::Moves, indexOf(move));
    std::ranges::sort(picks);
    return picks;
}

class BuildSearch {
public:
    BuildSearch(const BuildSpace& space, Audition& audition) : space_(space), audition_(audition) {
        note({space.start(), audition.scoreWith(space.start())}, 0);
    }

    /// Best first, and of equals the one that was found first.
    std::vector<Rated> ranking() const {
        std::vector<Rated> ranked = found_;
        std::ranges::stable_sort(ranked, std::greater(), &Rated::score);
        return ranked;
    }

    /// Varies one part of the most promising build. False if there is none left to vary.
    bool step() {
        Lead* lead = nullptr;
        for (const auto& [pick, champion] : champions_) {
            if (champion->partsVaried < enumSize<BuildPart> &&
                (lead == nullptr || champion->rated.score > lead->rated.score))
                lead = champion;
        }
        if (lead == nullptr)
            return false;
        const std::size_t part = (lead->firstPart + lead->partsVaried++) % enumSize<BuildPart>;
        const std::vector<Member> variants = space_.around(lead->rated.member, every<BuildPart>[part]);
        for (const Rated& rated : audition_.finalists(variants, finalistsPerPart))
            note({space_.tidied(rated.member), rated.score}, part + 1);
        return true;
    }

private:
    struct Lead {
        Rated rated;
        std::size_t firstPart = 0; ///< The one after the part whose variation found it.
        std::size_t partsVaried = 0;
    };

    void note(const Rated& rated, std::size_t firstPart) {
        const std::vector<Pick> picks = picksOf(rated.member.build);
        const auto [entry, isNew] = leads_.try_emplace(picks, Lead{rated, firstPart});
        if (!isNew)
            return;
        Lead& lead = entry->second;
        found_.push_back(rated);
        for (const Pick& pick : picks) {
            Lead*& champion = champions_[pick];
            if (champion == nullptr || rated.score > champion->rated.score + scoreNoise)
                champion = &lead;
        }
    }

    const BuildSpace& space_;
    Audition& audition_;
    std::vector<Rated> found_;
    std::map<std::vector<Pick>, Lead> leads_;
    std::map<Pick, Lead*> champions_;
};

} // namespace

BestBuild optimiseBuild(Duels& duels, const BuildTask& task, std::span<const Member> opponents,
                        const Progress& progress) {
    const BuildSpace space(*duels.pack(), task.member, task.teammates, task.pinned);
    Audition screening(duels.rough(), task.teammates, opponents, task.yardstick);
    BuildSearch search(space, screening);
    const std::size_t budget = indexOf(task.effort) * std::max(opponents.size(), usualOpponents);
    const Progress report = partOf(progress, 0, 1);
    constexpr double searching = 0.85;
    while (screening.duelsSeen() < budget && search.step())
        report(searching *
               std::min(1.0, static_cast<double>(screening.duelsSeen()) / static_cast<double>(budget)));

    Audition judging(duels, task.teammates, opponents, task.yardstick);
    Rated best{space.start(), judging.scoreWith(space.start())};
    const std::size_t judged = budget / roughPerExact / std::max<std::size_t>(opponents.size(), 1);
    for (const Rated& rough : firstDistinct(*duels.pack(), search.ranking(), judged)) {
        if (const double score = judging.scoreWith(rough.member); score > best.score + scoreNoise)
            best = {rough.member, score};
    }
    report(1);
    return {best.member, duels.table({&best.member, 1}, opponents).values, best.score,
            screening.candidatesSeen()};
}

} // namespace tensai
