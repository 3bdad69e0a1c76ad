#include "app/gui/calculator/forecast_chart.h"

#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"
#include "app/gui/widgets/controls.h"
#include "model/terms.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

QString deedOf(const ForecastTurn& turn) {
    return turn.command.usesSlot() ? Tr::tr("Use") : Tr::tr("Rest");
}

} // namespace

ForecastChart::ForecastChart() {
    named(this, "forecast", Tr::tr("Essence over the next turns"));
    setMaximumHeight(260);
}

void ForecastChart::setForecast(std::vector<ForecastTurn> turns, int essenceCap) {
    turns_ = std::move(turns);
    cap_ = essenceCap;
    QStringList words;
    for (const ForecastTurn& turn : turns_)
        words << fill(Tr::tr("%1 Aether, %2 Eidos: %3"), turn.bars[Essence::Aether],
                      turn.bars[Essence::Eidos], deedOf(turn));
    setAccessibleDescription(words.join("; "));
    update();
}

void ForecastChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int floor = height() - 3 * line - tightGap;
    const int slot = width() / std::max(1, static_cast<int>(turns_.size()));
    const int barWidth = std::min(slot / 2 - 4, 24);
    for (int index = 0; index < std::ssize(turns_); ++index) {
        const ForecastTurn& turn = turns_[index];
        const int left = index * slot;
        for (const Essence essence : every<Essence>) {
            const int x = left + slot / 2 + (essence == Essence::Aether ? -barWidth - 1 : 1);
            const int top = floor - std::max(1, (floor - line) * turn.bars[essence] / cap_);
            paintBox(painter, QRect(x, top, barWidth, floor - top), colors().essence[essence], {}, 3);
            paintText(painter, QRect(x - 4, top - line, barWidth + 8, line),
                      QString::number(turn.bars[essence]), TextStyle::Small, Tone::Plain, Qt::AlignHCenter);
            iconOf(essence).paint(&painter, x, floor + 2, barWidth, line - 3);
        }
        const QRect below(left, floor + line + 2, slot, line);
        paintText(painter, below, index == 0 ? Tr::tr("Now") : withSign(index), TextStyle::Small, Tone::Muted,
                  Qt::AlignHCenter);
        paintText(painter, below.translated(0, line), deedOf(turn),
                  turn.command.usesSlot() ? TextStyle::Strong : TextStyle::Body,
                  turn.command.usesSlot() ? Tone::Plain : Tone::Muted, Qt::AlignHCenter);
    }
}

} // namespace tensai::gui
