#pragma once

#include "app/gui/arena/playback.h"

#include <QWidget>

namespace tensai::gui {

/// What the signs on the field mean, under the rules in play.
class FieldLegend : public QWidget {
    Q_OBJECT

public:
    explicit FieldLegend(const Playback& playback);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Sign {
        QString meaning;
        std::function<void(QPainter&, const QRect&)> paint;
    };

    void listSigns(const arena::Cast& cast);

    std::vector<Sign> signs_;
};

} // namespace tensai::gui
