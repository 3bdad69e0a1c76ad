#pragma once

#include "calc/analysis/choices.h"
#include "model/text.h"

namespace tensai {

/// One consequence of a choice, in a few words: "Speed 70 → 80".
struct Change {
    enum class Kind : std::uint8_t { Gain, Loss, Neutral, Problem };

    Kind kind{};
    QString text;
    QString brief; ///< For a narrow row; empty if `text` is as short as it gets.
};

/// "E.Atk".
QString shortLabelOf(Stat stat);

/// What would change, for the member and for its team, if `chosen` took the draft's place.
/// The weightiest come first.
std::vector<Change> changesWith(const Draft& draft, const Member& chosen);

/// The names of elements or action types.
template <class Enum>
QStringList labelsOf(const std::vector<Enum>& values) {
    QStringList labels;
    for (const Enum value : values)
        labels << labelOf(value);
    return labels;
}

} // namespace tensai
