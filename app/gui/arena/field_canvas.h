#pragma once

#include "app/gui/arena/field_painter.h"

#include <QWidget>

namespace tensai::gui {

/// The field from above. It turns clicks and keys into the units and places that they mean.
class FieldCanvas : public QWidget {
    Q_OBJECT

public:
    explicit FieldCanvas(const Playback& playback);

    void markSelected(arena::UnitId unit);
    FieldScale scale() const { return FieldScale(rect()); }

signals:
    /// With Shift, `addsOn` is true: the order comes after the waypoints that the unit has.
    void unitPicked(tensai::arena::UnitId unit, bool addsOn);
    void placePicked(tensai::arena::Point place, bool addsOn);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<arena::UnitId> unitUnder(QPointF pixel) const;
    void moveCursor(arena::Point by);

    const Playback& playback_;
    arena::UnitId selected_{};
    std::optional<arena::Point> cursor_; ///< Once an arrow key has been pressed.
};

} // namespace tensai::gui
