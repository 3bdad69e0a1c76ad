#pragma once

#include "app/gui/arena/playback.h"
#include "app/gui/theme/painting.h"

// How units and what befalls them look, one on one and on the field alike.
namespace tensai::gui {

constexpr Tone toneOfSide(Side side) {
    return side == arena::playerSide ? Tone::Accent : Tone::Bad;
}

QIcon iconOf(arena::Mark mark);

/// None for a unit that is ready.
QIcon iconOf(arena::Phase phase);
Tone toneOfPhase(arena::Phase phase);

/// Round for the player's side and square for the other.
void paintSideShape(QPainter& painter, const QRectF& rect, Side side);

/// Its emblem in its side's shape.
void paintUnitToken(QPainter& painter, const QRectF& rect, const arena::Cast& cast, arena::UnitId unit);

/// Its number or letter in its side's shape.
void paintUnitBadge(QPainter& painter, const QRectF& rect, arena::UnitId unit);

/// Damage, healing and the like rise from whomever they befell. `above` gives the point over a unit's head.
void paintRisingWords(QPainter& painter, const Playback& playback, TextStyle style,
                      const std::function<QPointF(arena::UnitId)>& above);

/// Across the middle of `rect`, once the bout is over.
void paintVerdictBanner(QPainter& painter, const QRect& rect, const arena::Bout& bout);

} // namespace tensai::gui
