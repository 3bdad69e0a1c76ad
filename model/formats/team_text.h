#pragma once

#include "model/pack.h"

#include <span>

namespace tensai {

enum class TeamHeadings : std::uint8_t {
    WhereNeeded, ///< One team without a name goes without.
    Always,      ///< So that the text can be added to other teams' text.
};

/// Whatever the names are, `readTeams` reads the same teams back.
QString writeTeamText(const Pack& pack, std::span<const Team> teams,
                      TeamHeadings headings = TeamHeadings::WhereNeeded);

struct TeamsRead {
    std::vector<Team> teams; ///< At least one.
    QStringList notes;       ///< What was passed over, such as talk around a code fence, for the user to see.
};

/// Team text or team codes, as people paste them. Throws an `Error` with the line of each problem.
TeamsRead readTeams(const Pack& pack, const QString& text);

} // namespace tensai
