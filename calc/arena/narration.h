#pragma once

#include "calc/arena/bout.h"

// The arena in words, for the window and the console alike.
namespace tensai::arena {

/// A system in a sentence or two.
QString describe(System system);
QString describe(Stance stance);

/// What a time in the system's own measure comes to in seconds. Not for the speed queue, which counts turns.
double secondsOf(System system, double time);

/// "Turn 3" or "12.4 s".
QString timeText(System system, int time);

QString sentenceOf(const Cast& cast, const Event& event);

/// The sentence after its time.
QString logLineOf(const Cast& cast, const Event& event);

/// Who won a bout that is over, and any reward.
QString verdictText(const Bout& bout);

/// Every event so far, and then any verdict.
QStringList logLinesOf(const Bout& bout);

/// "25 Eidos".
QString costText(const Skill& skill);

/// What a move would do to this target now: "74 melee damage, target slowed".
QString outlookOf(const Bout& bout, UnitId user, Slot slot, UnitId target);

/// "poisoned, slowed".
QString marksText(const Bout& bout, UnitId unit);

class Field;

/// What a unit on the field is about: "Wind-up: Flare", "Ready, goes for B".
QString activityOf(const Field& field, UnitId unit);

/// The opponents that threaten it, with how much: "1: 40, 3: 12".
QString threatText(const Field& field, UnitId keeper);

/// Its state under continuous states, and otherwise none.
std::optional<Stance> stanceIn(const Field& field, UnitId unit);

} // namespace tensai::arena
