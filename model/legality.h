#pragma once

#include "model/pack.h"

namespace tensai {

enum class Severity : std::uint8_t {
    Hint,       ///< The team is legal all the same.
    Unfinished, ///< Something is still missing.
    Illegal,
};

struct TeamProblem {
    Severity severity{};
    std::optional<Place> member; ///< None when it is about the whole team.
    QString sentence;
};

/// What is missing from a team or against the rules, the most serious first.
std::vector<TeamProblem> checkTeam(const Pack& pack, const Team& team);

/// Whether `checkTeam` finds nothing but hints.
bool isLegal(const Pack& pack, const Team& team);
bool isLegal(const std::vector<TeamProblem>& problems);

/// A member in its creature's ready-made build, with whatever that lacks filled in sensibly.
Member readyMadeMember(const Pack& pack, CreatureId creature);

} // namespace tensai
