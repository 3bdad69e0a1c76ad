#include "calc/analysis/optimiser.h"

#include "calc/analysis/audition.h"
#include "calc/analysis/score.h"

#include <algorithm>
#include <map>

namespace tensai {
namespace {

/// Against fewer opponents than this, a search spends the same time on more builds.
constexpr std::size_t usualOpponents = 24;
constexpr std::size_t finalistsPerPart = 3;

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
    BuildSearch(const BuildSpace& space, Audition& audition)
        : space_(space), audition_(audition), best_{space.start(), audition.scoreWith(space.start())} {
        note(best_, 0);
    }

    const Rated& best() const { return best_; }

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
        Lead& lead = leads_.try_emplace(picks, Lead{rated, firstPart}).first->second;
        for (const Pick& pick : picks) {
            Lead*& champion = champions_[pick];
            if (champion == nullptr || rated.score > champion->rated.score + scoreNoise)
                champion = &lead;
        }
        if (rated.score > best_.score + scoreNoise)
            best_ = rated;
    }

    const BuildSpace& space_;
    Audition& audition_;
    Rated best_;
    std::map<std::vector<Pick>, Lead> leads_;
    std::map<Pick, Lead*> champions_;
};

} // namespace

BestBuild optimiseBuild(Duels& duels, const BuildTask& task, std::span<const Member> opponents,
                        const Progress& progress) {
    const BuildSpace space(*duels.pack(), task.member, task.teammates, task.pinned);
    Audition audition(duels, task.teammates, opponents);
    BuildSearch search(space, audition);
    const std::size_t budget = indexOf(task.effort) * std::max(opponents.size(), usualOpponents);
    while (audition.duelsSeen() < budget && search.step()) {
        if (progress)
            progress(std::min(1.0, static_cast<double>(audition.duelsSeen()) / static_cast<double>(budget)));
    }
    const auto& [member, score] = search.best();
    return {member, duels.table({&member, 1}, opponents).values, score, audition.candidatesSeen()};
}

} // namespace tensai
