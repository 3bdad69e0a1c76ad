#pragma once

#include "model/position.h"

#include <QRandomGenerator>

// Inputs for property tests. The same seed gives the same values on every machine.
namespace tensai::test {

using Random = QRandomGenerator;

/// One item of a list that is not empty.
template <class List>
const auto& pickFrom(Random& random, const List& list) {
    return *std::next(list.begin(), random.bounded(static_cast<int>(list.size())));
}

/// Six different creatures in legal builds, as far as the pack has enough of everything.
Team randomLegalTeam(Random& random, const Pack& pack);

/// Any creature with any moves, and any part missing. It has a Zodiac move only with a sign.
Member randomMember(Random& random, const Pack& pack);

/// No to six random members: most likely unfinished and illegal.
Team randomTeam(Random& random, const Pack& pack);

/// Any valid position, with one to `mostMembers` a side. Some are replacement steps, and a few are over.
Position randomPosition(Random& random, const Pack& pack, int mostMembers = teamSize);

} // namespace tensai::test
