#include "app/gui/arena/field_canvas.h"

#include "app/gui/arena/tokens.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "calc/arena/narration.h"
#include "model/text.h"

#include <QKeyEvent>
#include <QToolTip>

namespace tensai::gui {
namespace {

QString unitTooltip(const arena::Field& field, arena::UnitId unit) {
    QStringList lines{fill(Tr::tr("%1: %2 of %3 HP"), field.cast().titleOf(unit), field.vitals(unit).hp,
                           field.cast()[unit].kit.maxHp()),
                      activityOf(field, unit), marksText(field, unit)};
    if (const auto stance = stanceIn(field, unit))
        lines << labelOf(*stance);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

FieldCanvas::FieldCanvas(const Playback& playback) : playback_(playback) {
    named(this, "fieldCanvas", Tr::tr("The field"));
    setAccessibleDescription(
        Tr::tr("1 to 6 choose a unit, and A to F the enemy that it attacks. The arrows and Enter "
               "choose where it walks. Space pauses and goes on."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(480, 280);
    connect(&playback, &Playback::frameDue, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::changed, this, qOverload<>(&QWidget::update));
}

void FieldCanvas::markSelected(arena::UnitId unit) {
    if (std::exchange(selected_, unit) != unit)
        cursor_.reset();
    update();
}

bool FieldCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto unit = unitUnder(help->pos());
    QToolTip::showText(help->globalPos(),
                       unit ? plainTooltip(unitTooltip(*playback_.bout<arena::Field>(), *unit)) : QString(),
                       this);
    return true;
}

void FieldCanvas::paintEvent(QPaintEvent* /*event*/) {
    const auto* field = playback_.bout<arena::Field>();
    if (field == nullptr)
        return;
    QPainter painter(this);
    const FieldScale fit = scale();
    FieldPainter::paintGround(painter, fit);
    if (hasFocus())
        paintBox(painter, fit.ground().toRect(), {}, colors().accent, cornerRadius + 2);
    FieldPainter(painter, playback_, fit).paint(selected_);
    if (cursor_ && hasFocus())
        glyph("bullseye").paint(&painter, {fit.at(*cursor_).toPoint() - QPoint(11, 11), QSize(22, 22)});
    paintVerdictBanner(painter, {fit.ground().topLeft().toPoint(), QSize(qRound(fit.ground().width()), 80)},
                       *field);
}

std::optional<arena::UnitId> FieldCanvas::unitUnder(QPointF pixel) const {
    const auto& field = *playback_.bout<arena::Field>();
    const auto distance = [&](arena::UnitId unit) {
        return field.stands(unit) ? QLineF(pixel, scale().at(playback_.placeOf(unit))).length() : width();
    };
    const arena::UnitId nearest = std::ranges::min(field.cast().units(), {}, distance);
    return distance(nearest) <= scale().pixels(arena::unitRadius * 1.2) ? std::optional(nearest)
                                                                        : std::nullopt;
}

void FieldCanvas::mousePressEvent(QMouseEvent* event) {
    const bool addsOn = event->modifiers().testFlag(Qt::ShiftModifier);
    cursor_.reset();
    if (const auto unit = unitUnder(event->position()))
        emit unitPicked(*unit, addsOn);
    else if (scale().ground().contains(event->position()))
        emit placePicked(scale().placeAt(event->position()), addsOn);
}

void FieldCanvas::keyPressEvent(QKeyEvent* event) {
    const bool addsOn = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Left: moveCursor({-arena::metre, 0}); return;
    case Qt::Key_Right: moveCursor({arena::metre, 0}); return;
    case Qt::Key_Up: moveCursor({0, -arena::metre}); return;
    case Qt::Key_Down: moveCursor({0, arena::metre}); return;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (cursor_)
            emit placePicked(*cursor_, addsOn);
        return;
    default: break;
    }
    const auto unit = parseTerm<arena::UnitId>(event->text());
    if (unit && !event->modifiers().testFlag(Qt::AltModifier) && playback_.bout()->cast().has(*unit))
        emit unitPicked(*unit, addsOn);
    else
        QWidget::keyPressEvent(event);
}

void FieldCanvas::moveCursor(arena::Point by) {
    const arena::Point from = cursor_.value_or(playback_.bout<arena::Field>()->body(selected_).at);
    cursor_ = scale().placeAt(scale().at(from + by));
    update();
}

} // namespace tensai::gui
