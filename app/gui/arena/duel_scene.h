#pragma once

#include "app/gui/arena/playback.h"

#include <QWidget>

namespace tensai::arena {
class Duel;
class SpeedQueue;
class ChargeTicks;
} // namespace tensai::arena

namespace tensai::gui {

/// The two fighters, their benches, and the next actors or the charge bars.
class DuelScene : public QWidget {
    Q_OBJECT

public:
    explicit DuelScene(const Playback& playback);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where a side's fighter stands.
    QRectF homeOf(Side side) const;

    /// How far it has stepped toward the other, from 0 to 1.
    double advanceOf(const arena::Duel& duel, Side side) const;
    double ageOfLast(arena::EventKind kind, arena::UnitId unit) const;

    void paintFighter(QPainter& painter, const arena::Duel& duel, Side side) const;
    void paintBench(QPainter& painter, const arena::Duel& duel, Side side) const;
    void paintNextActors(QPainter& painter, const arena::SpeedQueue& queue) const;
    void paintCharge(QPainter& painter, const arena::ChargeTicks& ticks, Side side) const;
    void follow(bool jumped);

    const Playback& playback_;
    PerSide<double> chargeBefore_;
    PerSide<double> charge_;
};

} // namespace tensai::gui
