#pragma once

#include "app/gui/theme/colors.h"
#include "model/entries.h"

#include <QIcon>

// Cheap to call and sharp at any scale: each is drawn once per size.
namespace tensai::gui {

/// A file of resources/art without its ending, such as "statuses/decoy".
QIcon artIcon(const QString& name);

/// A one-colour icon named in resources/glyphs.txt, in the theme's colour for a tone.
QIcon glyph(const QString& name, Tone tone = Tone::Plain);

QIcon iconOf(std::optional<Element> element);
QIcon iconOf(std::optional<Action> action); ///< None stands for a supplementary move.
QIcon iconOf(Essence essence);
QIcon iconOf(Status status);
QIcon iconOf(const Creature& creature);

/// The names that a creature's picture may have.
QStringList builtInEmblems();

} // namespace tensai::gui
