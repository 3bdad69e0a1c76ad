#include "app/gui/arena/duel_scene.h"

#include "app/gui/arena/tokens.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "calc/arena/duel/charge_ticks.h"
#include "calc/arena/duel/speed_queue.h"
#include "calc/arena/narration.h"
#include "model/text.h"

#include <QEasingCurve>

namespace tensai::gui {
namespace {

using arena::EventKind;
using arena::UnitId;

constexpr int sceneHeader = 74;
constexpr double longAgo = 1e9;

double eased(double share) {
    return QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(share);
}

} // namespace

DuelScene::DuelScene(const Playback& playback) : playback_(playback) {
    named(this, "duelScene", Tr::tr("The two fighters"));
    setMinimumHeight(190);
    connect(&playback, &Playback::frameDue, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::changed, this, &DuelScene::follow);
}

void DuelScene::follow(bool jumped) {
    if (const auto* ticks = playback_.bout<arena::ChargeTicks>()) {
        for (const Side side : every<Side>) {
            const double now = static_cast<double>(ticks->charge(side)) / ticks->fullCharge();
            chargeBefore_[side] = jumped ? now : charge_[side];
            charge_[side] = now;
        }
        setAccessibleDescription(fill(Tr::tr("Charge, of 100: yours %1, theirs %2"),
                                      qRound(100 * charge_[arena::playerSide]),
                                      qRound(100 * charge_[arena::enemySide])));
    } else if (const auto* queue = playback_.bout<arena::SpeedQueue>()) {
        QStringList actors;
        for (const Side side : queue->nextActors())
            actors << queue->cast().titleOf(queue->fighter(side));
        setAccessibleDescription(fill(Tr::tr("Next to act: %1"), actors.join(Tr::tr(", "))));
    }
    update();
}

QRectF DuelScene::homeOf(Side side) const {
    const double room = height() - sceneHeader;
    const int size = qRound(std::min(room * 0.8, width() / 4.5));
    const double x = width() * (side == arena::playerSide ? 0.27 : 0.73);
    return {x - size / 2.0, sceneHeader + (room - size) / 2 - gap, static_cast<double>(size),
            static_cast<double>(size)};
}

double DuelScene::ageOfLast(EventKind kind, UnitId unit) const {
    const std::span<const arena::Event> log = playback_.bout()->log();
    for (std::size_t left = log.size(); left > 0; --left) {
        if (const arena::Event& event = log[left - 1]; event.kind == kind && event.unit == unit)
            return playback_.ageOf(event.step);
    }
    return longAgo;
}

double DuelScene::advanceOf(const arena::Duel& duel, Side side) const {
    const UnitId unit = *duel.lastOut(side);
    if (const auto* queue = playback_.bout<arena::SpeedQueue>()) {
        if (queue->moment() == arena::SpeedQueue::Moment::SteppingIn && queue->actor() == side)
            return eased(playback_.progress());
        const double stepTime = arena::secondsOf(arena::System::Queue, 1);
        return 1 -
               eased(std::min(ageOfLast(EventKind::Hit, unit), ageOfLast(EventKind::Used, unit)) / stepTime);
    }
    constexpr double lungeIn = 0.1;
    constexpr double lungeBack = 0.4;
    const double age = ageOfLast(EventKind::Hit, unit);
    return age < lungeIn ? age / lungeIn : 1 - eased((age - lungeIn) / lungeBack);
}

void DuelScene::paintEvent(QPaintEvent* /*event*/) {
    const auto* duel = playback_.bout<arena::Duel>();
    if (duel == nullptr)
        return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintBox(painter, rect(), colors().surface, colors().border, cornerRadius + 2);
    for (const Side side : every<Side>) {
        const QRectF home = homeOf(side);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors().tint(toneOfSide(side)));
        painter.drawEllipse(QPointF(home.center().x(), home.bottom() - home.height() * 0.04),
                            home.width() * 0.62, home.height() * 0.11);
        paintBench(painter, *duel, side);
        if (const auto* ticks = playback_.bout<arena::ChargeTicks>())
            paintCharge(painter, *ticks, side);
    }
    for (const Side side : every<Side>)
        paintFighter(painter, *duel, side);
    if (const auto* queue = playback_.bout<arena::SpeedQueue>())
        paintNextActors(painter, *queue);
    paintRisingWords(painter, playback_, TextStyle::Title, [this](UnitId unit) {
        const QRectF home = homeOf(sideOf(unit));
        return QPointF(home.center().x(), home.top() + wideGap);
    });
    paintVerdictBanner(painter, {0, height() - 64, width(), 64}, *duel);
}

void DuelScene::paintFighter(QPainter& painter, const arena::Duel& duel, Side side) const {
    constexpr double faint = 0.4;
    const QRectF home = homeOf(side);
    const UnitId unit = duel.lastOut(side).value_or(duel.fighter(side));
    painter.save();
    painter.translate(home.center());
    if (!duel.lastOut(side) || !duel.stands(unit)) {
        painter.setOpacity(faint);
    } else {
        const double arrival = eased(ageOfLast(EventKind::Summoned, unit) / 0.2);
        const double between = std::abs(homeOf(opponentOf(side)).x() - home.x()) - home.width() * 0.9;
        painter.translate((side == arena::playerSide ? between : -between) * advanceOf(duel, side),
                          (arrival - 1) * home.height() / 4);
        painter.setOpacity(std::lerp(faint, 1, arrival));
    }
    iconOf(*duel.cast()[unit].creature).paint(&painter, home.translated(-home.center()).toRect());
    painter.restore();
}

void DuelScene::paintBench(QPainter& painter, const arena::Duel& duel, Side side) const {
    const int size = std::min((height() - 2 * wideGap) / teamSize - tightGap, 72);
    QRectF place(side == arena::playerSide ? wideGap : width() - wideGap - size, wideGap, size, size);
    for (const UnitId unit : duel.cast().units(side)) {
        painter.setOpacity(duel.stands(unit) ? 1 : 0.3);
        paintUnitToken(painter, place, duel.cast(), unit);
        painter.setOpacity(1);
        if (!duel.stands(unit))
            glyph("x-lg").paint(&painter, place.toRect().adjusted(tightGap, tightGap, -tightGap, -tightGap));
        place.translate(0, size + tightGap);
    }
}

void DuelScene::paintNextActors(QPainter& painter, const arena::SpeedQueue& queue) const {
    if (queue.isOver())
        return;
    const int size = std::clamp(height() / 11, 38, 64);
    const int pitch = size + wideGap;
    const QRect strip((width() - static_cast<int>(arena::actorsShown) * pitch + wideGap) / 2, gap,
                      static_cast<int>(arena::actorsShown) * pitch - wideGap, 18);
    paintText(painter, strip, Tr::tr("Next to act, from the left"), TextStyle::Caption, Tone::Muted,
              Qt::AlignHCenter);
    QRectF place(strip.left(), strip.bottom() + gap, size, size);
    paintBox(painter, place.adjusted(-5, -5, 5, 5), colors().selection);
    for (const Side side : queue.nextActors()) {
        paintUnitToken(painter, place, queue.cast(), queue.fighter(side));
        place.translate(pitch, 0);
    }
}

void DuelScene::paintCharge(QPainter& painter, const arena::ChargeTicks& ticks, Side side) const {
    const double before = chargeBefore_[side];
    // An attack empties the bar, which then fills from the left again.
    const bool attacked = ticks.lastOut(side) &&
                          ageOfLast(EventKind::Hit, *ticks.lastOut(side)) <= playback_.ageOf(ticks.steps());
    const double shown = std::lerp(attacked ? 0 : before, charge_[side], playback_.progress());
    QRect line(0, wideGap + tightGap, width() * 3 / 10, 20);
    line.moveCenter({qRound(homeOf(side).center().x()), line.center().y()});
    paintText(painter, line, Tr::tr("Charge"), TextStyle::Caption, Tone::Muted);
    paintText(painter, line, fill(Tr::tr("%1 / 100"), static_cast<int>(100 * shown)), TextStyle::Strong,
              Tone::Plain, Qt::AlignRight);
    paintBar(painter, QRectF(line.left(), line.bottom() + 3, line.width(), 12), shown,
             colors().of(toneOfSide(side)));
}

} // namespace tensai::gui
