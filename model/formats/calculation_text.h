#pragma once

#include "model/command.h"
#include "model/position.h"

namespace tensai {

/// What the calculator shows: a position and the cell chosen in it.
struct Calculation {
    Position position;
    std::optional<Commands> chosen;

    bool operator==(const Calculation&) const = default;
};

/// One piece of text, short enough for a chat message.
QString writeCalculation(const Pack& pack, const Calculation& calculation);

struct CalculationRead {
    Calculation calculation;
    QStringList notes; ///< For the user to see: that it was made under another revision of the pack, say.
};

/// What `writeCalculation` wrote, whatever surrounds it, or a position's JSON. Throws an `Error`.
CalculationRead readCalculation(const Pack& pack, const QString& text);

} // namespace tensai
