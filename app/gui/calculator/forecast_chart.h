#pragma once

#include "calc/preview/essence.h"

#include <QWidget>

namespace tensai::gui {

/// Both essence bars at the start of each of the next turns, above what the creature does in it.
class ForecastChart : public QWidget {
    Q_OBJECT

public:
    ForecastChart();

    void setForecast(std::vector<ForecastTurn> turns, int essenceCap);

    QSize minimumSizeHint() const override { return {250, 110}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<ForecastTurn> turns_;
    int cap_ = 1;
};

} // namespace tensai::gui
