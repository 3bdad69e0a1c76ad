#pragma once

#include "model/vocabulary.h"

#include <QColor>
#include <QPalette>

namespace tensai::gui {

/// What a colour says. It always goes with a word or an icon that says the same.
enum class Tone : std::uint8_t { Plain, Muted, Accent, Good, Warning, Bad };

/// Every colour of one theme. Each text colour has a contrast of 4.5:1 on each background and tint.
struct Colors {
    QColor window;
    QColor surface; ///< Cards, tables and fields.
    QColor raised;  ///< Buttons, headers, and the empty part of a bar.
    QColor border;
    QColor selection;
    QColor onAccent; ///< Text on a fill of `accent`.
    QColor text;
    QColor muted;
    QColor accent;
    QColor good;
    QColor warning;
    QColor bad;
    EnumMap<Essence, QColor> essence;

    QColor of(Tone tone) const;

    /// A background that leans to a tone, from not at all (0) to as far as stays readable (1).
    QColor tint(Tone tone, double strength = 0.6) const;

    /// Good above zero and bad below, for a value from -1 to 1.
    QColor heat(double value) const;

    QPalette palette() const;
};

const Colors& lightColors();
const Colors& darkColors();

QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace tensai::gui
