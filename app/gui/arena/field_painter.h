#pragma once

#include "app/gui/arena/playback.h"
#include "app/gui/theme/colors.h"
#include "calc/arena/field/field.h"

#include <QPainter>

namespace tensai::gui {

/// How the field's centimetres lie in a widget: as large as fits, at the top.
class FieldScale {
public:
    explicit FieldScale(const QRect& room);

    const QRectF& ground() const { return ground_; }
    double pixels(double centimetres) const { return centimetres * ground_.width() / arena::fieldSize.x; }
    QPointF at(QPointF place) const { return ground_.topLeft() + place * pixels(1); }
    QPointF at(arena::Point place) const { return at(QPointF(place.x, place.y)); }

    /// To the nearest half metre on the field.
    arena::Point placeAt(QPointF pixel) const;

private:
    QRectF ground_;
};

/// Draws one frame of a bout on the field.
class FieldPainter {
public:
    FieldPainter(QPainter& painter, const Playback& playback, const FieldScale& scale);

    void paint(arena::UnitId selected);

    static void paintGround(QPainter& painter, const FieldScale& scale);

    // The signs that the legend shows too.
    static void paintPath(QPainter& painter, QLineF line, Tone tone, Qt::PenStyle style);
    static void paintInterception(QPainter& painter, QPointF centre);
    static void paintFacing(QPainter& painter, QPointF centre, double radius, double degrees, Tone tone);
    static void paintBlock(QPainter& painter, QPointF centre, double radius, double degrees);

private:
    double radiusOf(arena::UnitId unit) const;
    bool showsInterception(arena::UnitId unit) const;
    QLineF between(arena::UnitId from, arena::UnitId to) const;

    void paintReach(arena::UnitId unit);
    void paintIntent(arena::UnitId unit);
    QPointF paintWaypoints(arena::UnitId unit);
    void paintUnit(arena::UnitId unit);
    void paintGauges(arena::UnitId unit);
    void paintBlows();

    QPainter& painter_;
    const Playback& playback_;
    const arena::Field& field_;
    const FieldScale& scale_;
    arena::PerUnit<QPointF> centres_;
    arena::UnitId selected_{};
};

} // namespace tensai::gui
