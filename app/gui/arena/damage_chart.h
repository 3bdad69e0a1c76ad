#pragma once

#include "app/gui/theme/colors.h"
#include "app/gui/widgets/job.h"
#include "calc/arena/duel/tick_damage.h"

#include <QWidget>

namespace tensai::gui {

/// The exact chance of each damage under charge ticks. Pointing at a bar gives its figures.
class DamageChart : public QWidget {
    Q_OBJECT

public:
    explicit DamageChart(Tone tone);

    void showHit(const QString& title, const arena::TickHit& hit);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Damages side by side share a bar only when there are too many to draw.
    struct Bar {
        int least;
        int most;
        std::int64_t ways;
    };
    struct Chart {
        std::vector<Bar> bars;
        std::int64_t pairs = 0;
        double mean = 0;
    };

    static Chart chartOf(const arena::DamageSpread& spread);
    QRect plot() const;
    QString summary() const;
    QString figuresOf(std::size_t bar) const;

    Tone tone_;
    QString title_;
    std::optional<arena::TickHit> hit_;
    Chart chart_;
    Job counting_;
};

} // namespace tensai::gui
