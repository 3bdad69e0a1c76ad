#include "calc/analysis/suggestions.h"

#include "calc/analysis/audition.h"
#include "calc/analysis/score.h"
#include "calc/analysis/tryouts.h"

#include <algorithm>
#include <set>

namespace tensai {
namespace {

/// How many creatures get builds of their own before some are chosen for the empty places, or one for a swap.
constexpr std::size_t triedForPlaces = 28;
constexpr std::size_t triedForSwap = 6;

Suggestion suggestionFor(Duels& duels, std::span<const Member> before, std::vector<Member> after,
                         std::span<const Member> opponents) {
    const DuelTable old = duels.table(before, opponents);
    const DuelTable now = duels.table(after, opponents);
    Suggestion suggestion{
        std::move(after), {}, scoreOf(old), scoreOf(now), {bestAnswers(old), bestAnswers(now)}};
    for (std::size_t place = 0; place < now.rows; ++place) {
        if (place >= before.size() || before[place] != suggestion.members[place])
            suggestion.changed.push_back(static_cast<Place>(place));
    }
    if (old.rows == now.rows && !suggestion.changed.empty()) {
        const Place place = suggestion.changed.front();
        std::ranges::copy(old.row(place), suggestion.shifts.before.begin());
        std::ranges::copy(now.row(place), suggestion.shifts.after.begin());
    }
    return suggestion;
}

/// The most promising different creatures for one place, none of them in `team`, in the builds they came in.
std::vector<Rated> shortlist(Duels& duels, std::span<const Member> team, Place place,
                             std::span<const Member> candidates, std::span<const Member> opponents,
                             std::size_t count) {
    const Pack& pack = *duels.pack();
    const std::vector<Member> teammates = teammatesOf(team, place);
    std::vector<Member> eligible;
    for (const Member& candidate : candidates) {
        if (!pack.creatures[candidate.creature].retired &&
            std::ranges::count(team, candidate.creature, &Member::creature) == 0)
            eligible.push_back(BuildSpace(pack, candidate, teammates).start());
    }
    // A few more meet every opponent, in case of a bad start or of several builds of one creature.
    constexpr std::size_t spare = 9;
    std::set<CreatureId> creatures;
    for (const Member& member : eligible)
        creatures.insert(member.creature);
    const std::size_t keep = count + spare + eligible.size() - creatures.size();
    std::vector<Rated> best = Audition(duels.rough(), teammates, opponents).finalists(eligible, keep);
    std::set<CreatureId> seen;
    std::erase_if(best, [&](const Rated& rated) { return !seen.insert(rated.member.creature).second; });
    best.resize(std::min(best.size(), count));
    return best;
}

/// A member that may go in a place.
struct Proposal {
    Rated rated;
    Place place = 0;
};

/// The one that does best after a quick search for its build. There is at least one.
Proposal bestOnceBuilt(Duels& duels, std::span<const Member> team, std::vector<Proposal> proposals,
                       std::span<const Member> opponents, const Progress& progress) {
    std::size_t step = 0;
    for (auto& [rated, place] : proposals) {
        const BestBuild built =
            optimiseBuild(duels.rough(), {rated.member, teammatesOf(team, place), {}, Effort::Quick},
                          opponents, stepOf(progress, step++, proposals.size()));
        rated = {built.member, built.score};
    }
    return std::ranges::max(proposals, {}, [](const Proposal& proposal) { return proposal.rated.score; });
}

} // namespace

std::vector<std::size_t> Shifts::flipped(Flip flip) const {
    std::vector<std::size_t> opponents;
    for (std::size_t opponent = 0; opponent < before.size(); ++opponent) {
        if (flipOf(before[opponent], after[opponent]) == flip)
            opponents.push_back(opponent);
    }
    std::ranges::sort(opponents, {}, [&](std::size_t opponent) {
        return std::pair(-std::abs(after[opponent] - before[opponent]), opponent);
    });
    return opponents;
}

Suggestion suggestBuild(Duels& duels, std::span<const Member> members, Place place, Pins pinned,
                        std::span<const Member> opponents, const Progress& progress) {
    std::vector<Member> team(members.begin(), members.end());
    team[place] =
        optimiseBuild(duels, {team[place], teammatesOf(team, place), pinned}, opponents, progress).member;
    return suggestionFor(duels, members, team, opponents);
}

Suggestion suggestCompletion(Duels& duels, std::span<const Member> members,
                             std::span<const Member> candidates, std::span<const Member> opponents,
                             const Progress& progress) {
    if (members.size() == teamSize)
        return suggestionFor(duels, members, {members.begin(), members.end()}, opponents);
    std::vector<Member> invited;
    for (const Rated& rated :
         shortlist(duels, members, static_cast<Place>(members.size()), candidates, opponents, triedForPlaces))
        invited.push_back(rated.member);
    return suggestionFor(duels, members, filledByTryouts(duels, members, invited, opponents, progress),
                         opponents);
}

Suggestion suggestSwap(Duels& duels, std::span<const Member> members, std::span<const Member> candidates,
                       std::span<const Member> opponents, const Progress& progress) {
    std::vector<Member> team(members.begin(), members.end());
    std::vector<Proposal> proposals;
    for (std::size_t index = 0; index < team.size(); ++index) {
        const auto place = static_cast<Place>(index);
        for (const Rated& rated : shortlist(duels, team, place, candidates, opponents, triedForSwap / 2))
            proposals.push_back({rated, place});
    }
    if (proposals.empty())
        return suggestionFor(duels, members, team, opponents);
    std::ranges::sort(proposals, {}, [](const Proposal& proposal) {
        return std::tuple(-proposal.rated.score, proposal.place, proposal.rated.member.creature);
    });
    proposals.resize(std::min(proposals.size(), triedForSwap));
    constexpr double choosing = 0.6;
    const auto [rated, place] =
        bestOnceBuilt(duels, team, proposals, opponents, partOf(progress, 0, choosing));
    const BestBuild built = optimiseBuild(duels, {rated.member, teammatesOf(team, place)}, opponents,
                                          partOf(progress, choosing, 1));
    if (built.score > scoreOf(duels.table(members, opponents)) + scoreNoise)
        team[place] = built.member;
    return suggestionFor(duels, members, team, opponents);
}

} // namespace tensai
