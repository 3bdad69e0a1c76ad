#pragma once

#include "app/gui/widgets/prose.h"
#include "calc/analysis/changes.h"
#include "calc/rules/kit.h"

#include <QIcon>

// How a choice is shown, alike in the editor and the picker.
namespace tensai::gui {

/// Of emblems in lists. Sharing one size, they are drawn only once.
inline constexpr int emblemSide = 26;

QString nameOf(const Choice& choice);

/// Null for the empty choice.
QIcon iconOf(const Draft& draft, const Choice& choice);

/// A move or weapon as the draft's member would use it. A Zodiac move without a sign has no `technique`.
ReadyMove asUsedBy(const Draft& draft, const Technique& technique);

/// Whether it is the signature move of the draft's member.
bool isSignatureMove(const Draft& draft, const Choice& choice);

/// What it does, in a line.
QString summaryOf(const Draft& draft, const Choice& choice);

/// What it does, in full.
QString descriptionOf(const Draft& draft, const Choice& choice);

/// What a field is for, to someone who has never played.
QString purposeOf(BuildField field);

QString elementName(std::optional<Element> element);

/// Good above zero, bad below.
Tone toneOfGain(int difference);

/// Gains and losses in their tones, one after another.
enum class Wording : std::uint8_t { Full, Brief };
Paragraph runsOf(const std::vector<Change>& changes, Wording wording);

/// A team's name, or a stand-in if it has none.
QString nameOf(const Team& team);

} // namespace tensai::gui
