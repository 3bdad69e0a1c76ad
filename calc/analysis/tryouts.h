#pragma once

#include "calc/analysis/duels.h"

namespace tensai {

/// The team with its empty places filled by the candidates and builds that do best in practice battles.
/// Duels propose a few choices for each part of a build, but cannot judge a team, as nobody switches in them.
/// Each line-up is the best under one draw of what every choice might add, so the battles go to those that
/// are promising or little known (Thompson sampling). Candidates are different creatures, none in the team.
std::vector<Member> filledByTryouts(Duels& duels, std::span<const Member> team,
                                    std::span<const Member> candidates, std::span<const Member> opponents,
                                    const Progress& progress = {});

} // namespace tensai
