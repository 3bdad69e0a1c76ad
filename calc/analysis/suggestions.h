#pragma once

#include "calc/analysis/optimiser.h"
#include "calc/explain/edge.h"

// Ways to improve a team. The members that they bring in or rebuild are always legal.
namespace tensai {

/// A value against each opponent, before a change and after it.
struct Shifts {
    std::vector<double> before;
    std::vector<double> after;

    /// The opponents against which it flips that way, the largest change first.
    std::vector<std::size_t> flipped(Flip flip) const;
};

struct Suggestion {
    std::vector<Member> members; ///< The whole team.
    std::vector<Place> changed;  ///< Empty if nothing better was found.
    double scoreBefore = 0;
    double scoreAfter = 0;

    /// Of the member in the place that was rebuilt or swapped. For added members, of the team's best answer.
    Shifts shifts;
};

Suggestion suggestBuild(Duels& duels, std::span<const Member> members, Place place, Pins pinned,
                        std::span<const Member> opponents, const Progress& progress = {});

/// Fills the empty places, as far as there are candidates. Their builds are only where each search starts.
Suggestion suggestCompletion(Duels& duels, std::span<const Member> members,
                             std::span<const Member> candidates, std::span<const Member> opponents,
                             const Progress& progress = {});

/// Puts a candidate in the place of one member.
Suggestion suggestSwap(Duels& duels, std::span<const Member> members, std::span<const Member> candidates,
                       std::span<const Member> opponents, const Progress& progress = {});

} // namespace tensai
