#pragma once

#include "tests/support/random_teams.h"

namespace tensai::bench {

struct NamedPack {
    QString name;
    PackPtr pack;
};

/// The starter pack and the three conformance packs.
std::vector<NamedPack> benchmarkPacks();

/// The start of a battle between two random legal teams, cut down to so many members each.
Position randomStart(test::Random& random, const Pack& pack, int members = teamSize);

} // namespace tensai::bench
