#pragma once

#include "model/formats/team_text.h"
#include "tests/support/fixtures.h"

namespace tensai::test {

/// Members of the sample pack, from team text with "|" between its lines.
inline std::vector<Member> sampleMembers(QString text) {
    return readTeams(*samplePack(), text.replace('|', '\n')).teams.front().members;
}

} // namespace tensai::test
