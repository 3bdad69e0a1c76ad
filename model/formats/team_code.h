#pragma once

#include "model/formats/code_word.h"
#include "model/pack.h"

namespace tensai {

inline constexpr CodeKind teamCodeKind{QLatin1String("TSN1"), QT_TRANSLATE_NOOP("Tr", "team code")};

/// One word that holds everything in a team but its name and nicknames.
QString writeTeamCode(const Pack& pack, const Team& team);

/// The one code in `text`, whatever surrounds it. Throws an `Error`.
Team readTeamCode(const Pack& pack, const QString& text);

/// One that `findCodes` found. Throws an `Error`.
Team readTeamCode(const Pack& pack, const FoundCode& code);

} // namespace tensai
