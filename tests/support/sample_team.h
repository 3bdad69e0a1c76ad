#pragma once

#include "model/formats/team_code.h"
#include "model/formats/team_text.h"
#include "tests/support/fixtures.h"

namespace tensai::test {

/// Of tests/data/team.txt with the sample pack. It must open for as long as the program lives.
inline constexpr QLatin1String frozenTeamCode("TSN13SPPWPXSKN6EKJ684CEN6NX6D3JEFGAVJ37BH4P29SARDW3DFG22UUGK");

inline QString emberWallText() {
    return QString::fromUtf8(readData("team.txt"));
}

/// Bruno the Guiredaro, Tortoice, Razor, Cockatrees, Lodetail and Brinefin.
inline Team emberWall() {
    return readTeams(*samplePack(), emberWallText()).teams.front();
}

/// What a code holds of a team.
inline Team withoutNames(Team team) {
    team.name.clear();
    for (Member& member : team.members)
        member.nickname.clear();
    return team;
}

} // namespace tensai::test
