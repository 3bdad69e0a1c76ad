#pragma once

#include "model/pack.h"

namespace tensai {

/// One word that holds everything in a team but its name and nicknames.
QString writeTeamCode(const Pack& pack, const Team& team);

/// The one code in `text`, whatever surrounds it. Throws an `Error`.
Team readTeamCode(const Pack& pack, const QString& text);

} // namespace tensai
