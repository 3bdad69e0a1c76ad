#include "calc/analysis/tryouts.h"

#include "calc/analysis/credits.h"
#include "calc/analysis/practice_battle.h"
#include "calc/analysis/prospects.h"

#include <algorithm>
#include <map>

namespace tensai {
namespace {

constexpr std::size_t tryoutRounds = 32;

/// In each round, for each candidate and each turn of the duels' depth.
constexpr std::size_t battlesEach = 3;

// How much a battle's gain is apt to differ with the creature, and with one choice of its build.
constexpr double creatureDoubt = 0.025;
constexpr double choiceDoubt = 0.012;

/// The gain that a point of a lone member's duel score is first taken for.
constexpr double gainPerPoint = 0.016;

struct LineUp {
    std::vector<Member> members;
    std::vector<Cause> causes;
};

class Tryouts {
public:
    Tryouts(const Pack& pack, std::span<const Member> team)
        : pack_(pack), team_(team), always_(credits_.add(0, 1)) {}

    void enter(const Member& candidate, const std::vector<Prospects>& prospects) {
        Entrant entrant{candidate, credits_.add(0, creatureDoubt)};
        for (const auto& [part, builds] : prospects) {
            std::vector<Option>& options = entrant.parts.emplace_back();
            for (const Rated& rated : builds) {
                const double guess = (rated.score - builds.front().score) * gainPerPoint;
                options.push_back({part, rated.member.build, sharedCauses(part, rated.member.build)});
                options.back().causes.push_back(credits_.add(guess, choiceDoubt));
            }
        }
        entrants_.push_back(std::move(entrant));
    }

    LineUp promisingLineUp(Dice& dice) const {
        std::vector<double> drawn;
        drawn.reserve(credits_.size());
        for (std::size_t cause = 0; cause < credits_.size(); ++cause)
            drawn.push_back(credits_.draw(static_cast<Cause>(cause), dice));
        return bestBy([&](Cause cause) { return drawn[indexOf(cause)]; });
    }

    LineUp bestLineUp() const {
        return bestBy([this](Cause cause) { return credits_.estimate(cause); });
    }

    void learn(std::span<const LineUp> lineUps, std::span<const double> gains) {
        for (std::size_t battle = 0; battle < lineUps.size(); ++battle)
            credits_.observe(lineUps[battle].causes, gains[battle]);
        credits_.refit();
    }

private:
    struct Option {
        BuildPart part;
        Build build;
        std::vector<Cause> causes;
    };

    struct Entrant {
        Member member;
        Cause cause;
        std::vector<std::vector<Option>> parts;
    };

    /// What is learnt of a trinket or a move on one creature says something of it on the others.
    std::vector<Cause> sharedCauses(BuildPart part, const Build& build) {
        std::vector<Cause> causes;
        const auto share = [&](const Entry& entry) {
            if (!shared_.contains(&entry))
                shared_[&entry] = credits_.add(0, choiceDoubt);
            causes.push_back(shared_[&entry]);
        };
        if (part == BuildPart::Trinket && build.trinket)
            share(pack_.trinkets[*build.trinket]);
        if (part == BuildPart::Moves) {
            for (const MoveId move : build.moves)
                share(pack_.moves[move]);
        }
        return causes;
    }

    template <class Worth>
    LineUp bestBy(const Worth& worthOf) const {
        const auto totalOf = [&](const Option& option) {
            double total = 0;
            for (const Cause cause : option.causes)
                total += worthOf(cause);
            return total;
        };
        const auto bestOf = [&](const std::vector<Option>& options) -> const Option& {
            return *std::ranges::max_element(options, {}, totalOf);
        };
        std::multimap<double, const Entrant*, std::greater<>> ranking;
        for (const Entrant& entrant : entrants_) {
            double worth = worthOf(entrant.cause);
            for (const std::vector<Option>& options : entrant.parts)
                worth += totalOf(bestOf(options));
            ranking.emplace(worth, &entrant);
        }
        LineUp lineUp{{team_.begin(), team_.end()}, {always_}};
        for (const auto& [worth, entrant] : ranking) {
            if (lineUp.members.size() == teamSize)
                break;
            Member member = entrant->member;
            lineUp.causes.push_back(entrant->cause);
            for (const std::vector<Option>& options : entrant->parts) {
                const Option& option = bestOf(options);
                copyPart(option.part, option.build, member.build);
                std::ranges::copy(option.causes, std::back_inserter(lineUp.causes));
            }
            const BuildSpace legal(pack_, member, lineUp.members);
            lineUp.members.push_back(legal.start());
        }
        return lineUp;
    }

    const Pack& pack_;
    std::span<const Member> team_;
    Credits credits_{practiceNoise};
    Cause always_;
    std::map<const Entry*, Cause> shared_;
    std::vector<Entrant> entrants_;
};

/// A full side in random order. Nobody is drawn twice unless there are too few.
Party drawnParty(const Pack& pack, std::span<const Member> pool, Dice& dice) {
    std::vector<const Member*> drawn;
    std::vector<Member> members;
    while (members.size() < teamSize) {
        if (drawn.size() == pool.size())
            drawn.clear();
        const Member& next = pool[dice.below(static_cast<int>(pool.size()))];
        if (std::ranges::count(drawn, &next) == 0) {
            drawn.push_back(&next);
            members.push_back(next);
        }
    }
    return freshParty(pack, members);
}

} // namespace

std::vector<Member> filledByTryouts(Duels& duels, std::span<const Member> team,
                                    std::span<const Member> candidates, std::span<const Member> opponents,
                                    const Progress& progress) {
    const Pack& pack = *duels.pack();
    const DuelOptions& options = duels.options();
    DuelOptions glancing = options;
    glancing.depth = 1;
    Duels screening(duels.pack(), glancing);
    Tryouts tryouts(pack, team);
    for (const Member& candidate : candidates)
        tryouts.enter(candidate, prospectsOf(screening, candidate, team, opponents));

    const std::size_t battles = opponents.empty() ? 0 : battlesEach * candidates.size() * options.depth;
    const Progress report = partOf(progress, 0, 1);
    for (std::size_t round = 0; round < tryoutRounds; ++round) {
        std::vector<LineUp> lineUps(battles);
        std::vector<double> gains(battles);
        duels.forEach(battles, [&](std::size_t battle, int /*worker*/) {
            Dice dice(round, battle);
            lineUps[battle] = tryouts.promisingLineUp(dice);
            Party own = freshParty(pack, lineUps[battle].members);
            own.active = static_cast<Place>(dice.below(static_cast<int>(own.members.size())));
            const Setup setup(pack, {{own, drawnParty(pack, opponents, dice)}});
            gains[battle] = practiceGain(setup, dice);
        });
        tryouts.learn(lineUps, gains);
        report(static_cast<double>(round + 1) / tryoutRounds);
    }
    return tryouts.bestLineUp().members;
}

} // namespace tensai
