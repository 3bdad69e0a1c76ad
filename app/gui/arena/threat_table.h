#pragma once

#include "app/gui/arena/playback.h"

#include <QWidget>

namespace tensai::arena {
class Field;
}

namespace tensai::gui {

/// Each enemy's threat value for each of the player's units, with the one that it wants in a frame.
class ThreatTable : public QWidget {
    Q_OBJECT

public:
    explicit ThreatTable(const Playback& playback);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QRect cellAt(int row, int column) const;
    void paintRow(QPainter& painter, const arena::Field& field, arena::UnitId keeper, int row) const;

    const Playback& playback_;
};

} // namespace tensai::gui
