#pragma once

#include "model/command.h"
#include "model/formats/code_word.h"
#include "model/position.h"

namespace tensai {

inline constexpr CodeKind calculationKind{QLatin1String("TCALC1"),
                                          QT_TRANSLATE_NOOP("Tr", "copied calculation")};

/// What the calculator shows: a position and the cell chosen in it.
struct Calculation {
    Position position;
    std::optional<Commands> chosen;

    bool operator==(const Calculation&) const = default;
};

/// One word, short enough for a chat message. Like a team code, it leaves out nicknames.
QString writeCalculation(const Pack& pack, const Calculation& calculation);

struct CalculationRead {
    Calculation calculation;
    QStringList notes; ///< For the user to see: that it was made under another revision of the pack, say.
};

/// What `writeCalculation` wrote, whatever surrounds it, or a position's JSON. Throws an `Error`.
CalculationRead readCalculation(const Pack& pack, const QString& text);

} // namespace tensai
