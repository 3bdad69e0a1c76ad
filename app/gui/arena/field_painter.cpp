#include "app/gui/arena/field_painter.h"

#include "app/gui/arena/tokens.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/gliding_bar.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

using arena::Phase;
using arena::UnitId;

constexpr int signSize = 14;

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
}

double degreesOf(arena::Point way) {
    return QLineF(0, 0, way.x, way.y).angle();
}

QPointF stepFrom(QPointF start, double length, double degrees) {
    return start + QLineF::fromPolar(length, degrees).p2();
}

QColor seeThrough(Tone tone, float opacity) {
    QColor color = colors().of(tone);
    color.setAlphaF(opacity);
    return color;
}

} // namespace

FieldScale::FieldScale(const QRect& room)
    : ground_({}, QSizeF(arena::fieldSize.x, arena::fieldSize.y).scaled(room.size(), Qt::KeepAspectRatio)) {
    ground_.moveTopLeft(QPointF(room.left() + std::round((room.width() - ground_.width()) / 2), room.top()));
}

arena::Point FieldScale::placeAt(QPointF pixel) const {
    constexpr int snap = arena::metre / 2;
    const QPoint halves = ((pixel - ground_.topLeft()) / pixels(snap)).toPoint();
    return {std::clamp(halves.x() * snap, 0, arena::fieldSize.x),
            std::clamp(halves.y() * snap, 0, arena::fieldSize.y)};
}

FieldPainter::FieldPainter(QPainter& painter, const Playback& playback, const FieldScale& scale)
    : painter_(painter), playback_(playback), field_(*playback.bout<arena::Field>()), scale_(scale) {
    for (const UnitId unit : field_.cast().units())
        centres_[unit] = scale.at(playback.placeOf(unit));
}

void FieldPainter::paintGround(QPainter& painter, const FieldScale& scale) {
    constexpr int pitch = 2 * arena::metre;
    const QRect ground = scale.ground().toRect();
    const QColor line = mixed(colors().surface, colors().border, 0.4);
    paintBox(painter, ground, colors().surface, colors().border, cornerRadius + 2);
    for (int x = pitch; x < arena::fieldSize.x; x += pitch)
        painter.fillRect(qRound(scale.at(arena::Point{x, 0}).x()), ground.top() + 1, 1, ground.height() - 2,
                         line);
    for (int y = pitch; y < arena::fieldSize.y; y += pitch)
        painter.fillRect(ground.left() + 1, qRound(scale.at(arena::Point{0, y}).y()), ground.width() - 2, 1,
                         line);
    paintText(painter, {ground.left() + gap, ground.bottom() - 20, 300, 20},
              Tr::tr("A square is 2 m. North is up."), TextStyle::Small, Tone::Muted);
}

void FieldPainter::paint(UnitId selected) {
    selected_ = selected;
    const std::span<const UnitId> units = field_.cast().units();
    painter_.setRenderHint(QPainter::Antialiasing);
    if (field_.stands(selected) && !field_.isOver())
        paintReach(selected);
    for (const UnitId unit : units) {
        if (!field_.stands(unit)) {
            painter_.setOpacity(0.18);
            paintUnitToken(painter_, squareAround(centres_[unit], radiusOf(unit) * 0.8), field_.cast(), unit);
            painter_.setOpacity(1);
        } else if (!field_.isOver()) {
            paintIntent(unit);
        }
    }
    for (const UnitId unit : units) {
        if (field_.stands(unit))
            paintUnit(unit);
    }
    paintBlows();
    for (const UnitId unit : units) {
        if (field_.stands(unit))
            paintGauges(unit);
    }
    paintRisingWords(painter_, playback_, TextStyle::Caption,
                     [this](UnitId unit) { return centres_[unit] - QPointF(0, radiusOf(unit) / 2); });
}

/// A stage's giants look the part.
double FieldPainter::radiusOf(UnitId unit) const {
    const arena::StageEnemy* enemy = field_.cast().stageEnemy(unit);
    return std::round(scale_.pixels(arena::unitRadius *
                                    (enemy != nullptr && enemy->percents[Stat::Hp] >= 300 ? 1.4 : 0.92)));
}

/// Those of the player's other units would only crowd the picture.
bool FieldPainter::showsInterception(UnitId unit) const {
    const arena::Body& body = field_.body(unit);
    return (sideOf(unit) == arena::enemySide || unit == selected_) && body.victim &&
           body.preferred != body.victim && field_.stands(*body.victim) && !field_.isOver();
}

/// From edge to edge.
QLineF FieldPainter::between(UnitId from, UnitId to) const {
    const double degrees = QLineF(centres_[from], centres_[to]).angle();
    return {stepFrom(centres_[from], radiusOf(from), degrees),
            stepFrom(centres_[to], -radiusOf(to) - 3, degrees)};
}

void FieldPainter::paintReach(UnitId unit) {
    const Tone tone = toneOfSide(sideOf(unit));
    painter_.save();
    painter_.setClipRect(scale_.ground());
    if (field_.cast().keepsThreat()) {
        painter_.setPen(QPen(seeThrough(tone, 0.6F), 1, Qt::DotLine));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(squareAround(centres_[unit], scale_.pixels(arena::threatRange)));
    }
    if (field_.cast().system() == arena::System::States) {
        const double from = degreesOf(field_.body(unit).facing) - arena::sightDegrees / 2.0;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(seeThrough(tone, 0.12F));
        painter_.drawPie(squareAround(centres_[unit], scale_.pixels(3 * arena::metre)), qRound(from * 16),
                         arena::sightDegrees * 16);
    }
    painter_.restore();
}

void FieldPainter::paintPath(QPainter& painter, QLineF line, Tone tone, Qt::PenStyle style) {
    constexpr double head = 8;
    if (line.length() < head)
        return;
    const QColor color = seeThrough(tone, 0.55F);
    painter.setPen(QPen(color, 1.5, style));
    painter.drawLine(line.p1(), stepFrom(line.p2(), 1 - head, line.angle()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({line.p2(), stepFrom(line.p2(), -head, line.angle() + 25),
                                   stepFrom(line.p2(), -head, line.angle() - 25)}));
}

void FieldPainter::paintInterception(QPainter& painter, QPointF centre) {
    painter.setPen(QPen(colors().surface, 1.5));
    painter.setBrush(colors().text);
    painter.drawPolygon(QPolygonF(
        {centre + QPointF(0, -7), centre + QPointF(7, 0), centre + QPointF(0, 7), centre + QPointF(-7, 0)}));
}

void FieldPainter::paintFacing(QPainter& painter, QPointF centre, double radius, double degrees, Tone tone) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().of(tone));
    painter.drawPolygon(
        QPolygonF({stepFrom(centre, radius * 1.5, degrees), stepFrom(centre, radius * 0.95, degrees + 25),
                   stepFrom(centre, radius * 0.95, degrees - 25)}));
}

void FieldPainter::paintBlock(QPainter& painter, QPointF centre, double radius, double degrees) {
    painter.setPen(QPen(colors().text, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(squareAround(centre, radius), qRound((degrees - arena::sightDegrees / 2.0) * 16),
                    arena::sightDegrees * 16);
}

/// Returns where they end.
QPointF FieldPainter::paintWaypoints(UnitId unit) {
    QPointF from = centres_[unit];
    int number = 0;
    for (const arena::Point waypoint : field_.body(unit).order->waypoints) {
        const QPointF to = scale_.at(arena::heldOnField(waypoint));
        painter_.setPen(QPen(colors().accent, 2, Qt::DotLine, Qt::RoundCap));
        painter_.drawLine(std::exchange(from, to), to);
        glyph("geo-alt-fill", Tone::Accent).paint(&painter_, squareAround(to - QPointF(0, 9), 9).toRect());
        paintText(painter_, {to.toPoint() + QPoint(gap, -22), QSize(20, 16)}, asText(++number),
                  TextStyle::Caption, Tone::Accent);
    }
    return from;
}

void FieldPainter::paintIntent(UnitId unit) {
    const arena::Body& body = field_.body(unit);
    const Tone tone = toneOfSide(sideOf(unit));
    if (body.phase == Phase::WindUp && isArea(field_.cast()[unit].skills[body.slot])) {
        painter_.setPen(QPen(seeThrough(Tone::Warning, 0.7F), 1));
        painter_.setBrush(seeThrough(Tone::Warning, 0.12F));
        painter_.drawEllipse(squareAround(scale_.at(field_.aimOf(unit)), scale_.pixels(arena::areaRadius)));
    }
    const QPointF start = body.order ? paintWaypoints(unit) : centres_[unit];
    if (!body.victim || !field_.stands(*body.victim))
        return;
    QLineF path = between(unit, *body.victim);
    if (body.order && !body.order->waypoints.empty())
        path.setP1(start);
    if (start != centres_[unit] || !isWithin(body.at, field_.body(*body.victim).at, arena::meleeRange))
        paintPath(painter_, path, tone, Qt::SolidLine);
    if (showsInterception(unit))
        paintPath(painter_, between(unit, *body.preferred), tone, Qt::DashLine);
}

void FieldPainter::paintUnit(UnitId unit) {
    const arena::Body& body = field_.body(unit);
    const double radius = radiusOf(unit);
    if (unit == selected_) {
        painter_.setPen(QPen(colors().text, 2));
        painter_.setBrush(Qt::NoBrush);
        paintSideShape(painter_, squareAround(centres_[unit], radius + 4), sideOf(unit));
    }
    if (!body.blocking)
        paintFacing(painter_, centres_[unit], radius * (sideOf(unit) == arena::playerSide ? 1 : 1.08),
                    degreesOf(body.facing), toneOfSide(sideOf(unit)));
    paintUnitToken(painter_, squareAround(centres_[unit], radius), field_.cast(), unit);
    if (body.blocking)
        paintBlock(painter_, centres_[unit], radius * (sideOf(unit) == arena::playerSide ? 1 : 1.15) + 7,
                   degreesOf(body.facing));
}

void FieldPainter::paintGauges(UnitId unit) {
    const arena::Body& body = field_.body(unit);
    const QRectF token = squareAround(centres_[unit], radiusOf(unit));
    const double health = static_cast<double>(field_.vitals(unit).hp) / field_.cast()[unit].kit.maxHp();
    paintBar(painter_, {token.left(), token.bottom() + 2, token.width(), 5}, health, healthColor(health));
    paintUnitBadge(painter_, squareAround(token.bottomLeft() + QPointF(1, -5), 8), unit);

    QRect sign = squareAround(token.bottomRight() + QPointF(0, -7), signSize / 2.0).toRect();
    for (const arena::Mark mark : every<arena::Mark>) {
        if (field_.has(unit, mark)) {
            paintBox(painter_, sign, colors().surface, {}, signSize / 2.0);
            iconOf(mark).paint(&painter_, sign);
            sign.translate(0, -signSize);
        }
    }

    sign = squareAround(token.topLeft() + QPointF(1, -4), signSize / 2.0).toRect();
    if (body.phase != Phase::Ready && !field_.isOver()) {
        const double left = std::min(
            1.0, (body.countdown + (1 - playback_.progress()) * field_.paceOf(unit)) / body.phaseTime);
        paintBar(painter_, {token.left() + gap + 1, token.top() - 7, token.width() - gap - 1, 5},
                 body.phase == Phase::WindUp ? 1 - left : left, colors().of(toneOfPhase(body.phase)));
        paintBox(painter_, sign, colors().surface, {}, signSize / 2.0);
        iconOf(body.phase).paint(&painter_, sign);
    }
    if (playback_.waitsForOrder() && field_.waitsForOrder(unit)) {
        const QRect ask = squareAround(token.topRight(), 9).toRect();
        paintBox(painter_, ask, colors().surface, {}, 9);
        glyph("question-circle-fill", Tone::Warning).paint(&painter_, ask);
    }
    if (showsInterception(unit))
        paintInterception(painter_, between(unit, *body.victim).p2());
}

/// Each hit streaks from its user to its target.
void FieldPainter::paintBlows() {
    constexpr double lifetime = 0.3;
    const std::span<const arena::Event> log = field_.log();
    for (auto event = log.rbegin(); event != log.rend() && playback_.ageOf(event->step) < lifetime; ++event) {
        if (event->kind != arena::EventKind::Hit && event->kind != arena::EventKind::Blocked)
            continue;
        const double share = playback_.ageOf(event->step) / lifetime;
        const QLineF line(centres_[event->unit], centres_[event->other]);
        const QPointF head = line.pointAt(std::min(1.0, share * 2.5));
        painter_.setPen(
            QPen(seeThrough(toneOfSide(sideOf(event->unit)), 0.6F), 4, Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(line.pointAt(share), head);
        iconOf(field_.cast()[event->unit].skills[*event->slot].element)
            .paint(&painter_, squareAround(head, 10).toRect());
    }
}

} // namespace tensai::gui
