#pragma once

#include <QString>

#include <cstdint>

namespace tensai {

/// A duel's value in a word, from worst to best.
enum class Edge : std::uint8_t {
    SureLoss,
    FarBehind,
    Behind,
    JustBehind,
    Even,
    JustAhead,
    Ahead,
    FarAhead,
    SureWin
};

Edge edgeOf(double value);

/// "far ahead".
QString wordsFor(Edge edge);

/// What a change does to a matchup. It flips when it moves between behind, even and ahead.
enum class Flip : std::uint8_t { GivenUp, None, Fixed };

Flip flipOf(double before, double after);

} // namespace tensai
