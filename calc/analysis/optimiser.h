#pragma once

#include "calc/analysis/build_space.h"
#include "calc/analysis/score.h"

namespace tensai {

/// How long a search goes on: about as many duels as so many builds have against every opponent.
enum class Effort : std::uint16_t { Quick = 70, Usual = 220, Thorough = 1'500 };

struct BuildTask {
    Member member;
    std::vector<Member> teammates;
    Pins pinned;
    Effort effort = Effort::Usual;
    Yardstick yardstick = scoreAgainst;
};

struct BestBuild {
    Member member;              ///< Legal beside the teammates, and never worse than a legal one given.
    std::vector<double> values; ///< Its duel against each opponent.
    double score = 0;           ///< Of the team with it.
    std::size_t buildsTried = 0;
};

/// The signs, moves, weapon and trinket that give the team its highest score, as far as a search finds. It
/// remembers the best build seen with each single choice, and varies one part of those at a time, best first,
/// so it also finds choices that only pay together. It searches with rough duels, and the best builds that
/// it finds are then judged by exact ones.
BestBuild optimiseBuild(Duels& duels, const BuildTask& task, std::span<const Member> opponents,
                        const Progress& progress = {});

} // namespace tensai
