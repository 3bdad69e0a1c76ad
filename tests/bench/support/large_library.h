#pragma once

#include "tests/support/random_teams.h"

namespace tensai::bench {

inline constexpr int manyTeams = 10'000;

inline std::vector<Team> manyRandomTeams(const Pack& pack, int count = manyTeams) {
    test::Random random(707);
    std::vector<Team> teams;
    for (int number = 1; number <= count; ++number) {
        teams.push_back(test::randomLegalTeam(random, pack));
        teams.back().name = QString("Team %1").arg(number);
    }
    return teams;
}

} // namespace tensai::bench
