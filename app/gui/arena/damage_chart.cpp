#include "app/gui/arena/damage_chart.h"

#include "app/gui/theme/painting.h"
#include "app/gui/widgets/label.h"
#include "model/text.h"

#include <QHelpEvent>
#include <QToolTip>

#include <numeric>

namespace tensai::gui {
namespace {

constexpr int chartLine = 18;

QString chanceText(std::int64_t ways, std::int64_t pairs) {
    return fill(Tr::tr("%1%"),
                QString::number(100.0 * static_cast<double>(ways) / static_cast<double>(pairs), 'g', 3));
}

} // namespace

DamageChart::DamageChart(Tone tone) : tone_(tone) {
    setMinimumHeight(5 * chartLine);
}

void DamageChart::showHit(const QString& title, const arena::TickHit& hit) {
    if (std::exchange(title_, title) != title) {
        setAccessibleName(title);
        update();
    }
    if (std::exchange(hit_, hit) == hit)
        return;
    chart_ = {};
    counting_.start([this, hit](const Job::Run& run) {
        run.post([this, chart = chartOf(spreadOf(hit, run.stop()))] {
            chart_ = chart;
            setAccessibleDescription(summary());
            update();
        });
    });
}

DamageChart::Chart DamageChart::chartOf(const arena::DamageSpread& spread) {
    constexpr int mostBars = 300;
    const int each = (static_cast<int>(spread.ways.size()) + mostBars - 1) / mostBars;
    Chart chart{{}, spread.pairs, spread.mean};
    for (int least = spread.least; least <= spread.most(); least += each) {
        const int most = std::min(least + each - 1, spread.most());
        const auto ways = std::span(spread.ways).subspan(least - spread.least, most - least + 1);
        chart.bars.push_back({least, most, std::accumulate(ways.begin(), ways.end(), std::int64_t{0})});
    }
    return chart;
}

QRect DamageChart::plot() const {
    return rect().adjusted(0, chartLine + tightGap, 0, -chartLine);
}

QString DamageChart::summary() const {
    return fill(Tr::tr("From %1 to %2, and %3 on average"), chart_.bars.front().least,
                chart_.bars.back().most, QString::number(chart_.mean, 'f', 1));
}

QString DamageChart::figuresOf(std::size_t bar) const {
    const auto [least, most, ways] = chart_.bars[bar];
    std::int64_t atLeast = 0;
    for (const Bar& each : std::span(chart_.bars).subspan(bar))
        atLeast += each.ways;
    return fill(Tr::tr("%1 damage: %2, or %3 of the %4 pairs of rolls.\nAt least %5: %6."),
                least == most ? asText(least) : fill(Tr::tr("%1 to %2"), least, most),
                chanceText(ways, chart_.pairs), ways, chart_.pairs, least, chanceText(atLeast, chart_.pairs));
}

bool DamageChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || chart_.bars.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::size_t bar = std::clamp(help->x(), 0, width() - 1) * chart_.bars.size() / width();
    QToolTip::showText(help->globalPos(), plainTooltip(figuresOf(bar)), this);
    return true;
}

void DamageChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect area = plot();
    const QRect heading(0, 0, width(), chartLine);
    const QRect axis(0, area.bottom() + 1, width(), chartLine);
    if (chart_.bars.empty()) {
        paintText(painter, heading, title_, TextStyle::Caption, Tone::Muted);
        paintText(painter, axis, Tr::tr("Counting every pair of rolls…"), TextStyle::Small, Tone::Muted,
                  Qt::AlignHCenter);
        return;
    }
    const std::int64_t tallest = std::ranges::max(chart_.bars, {}, &Bar::ways).ways;
    const int taken =
        paintText(painter, heading, fill(Tr::tr("tallest bar %1"), chanceText(tallest, chart_.pairs)),
                  TextStyle::Small, Tone::Muted, Qt::AlignRight);
    paintText(painter, heading.adjusted(0, 0, -taken - gap, 0), title_, TextStyle::Caption, Tone::Muted);

    painter.setRenderHint(QPainter::Antialiasing);
    const double pitch = static_cast<double>(area.width()) / static_cast<double>(chart_.bars.size());
    double left = 0;
    for (const Bar& bar : chart_.bars) {
        const double tall = area.height() * static_cast<double>(bar.ways) / static_cast<double>(tallest);
        painter.fillRect(QRectF(left, axis.top() - tall, pitch > 4 ? pitch - 1 : pitch, tall),
                         colors().of(tone_));
        left += pitch;
    }
    painter.fillRect(axis.left(), axis.top(), axis.width(), 1, colors().border);
    paintText(painter, axis, asText(chart_.bars.front().least), TextStyle::Small);
    paintText(painter, axis, asText(chart_.bars.back().most), TextStyle::Small, Tone::Plain, Qt::AlignRight);
    paintText(painter, axis, fill(Tr::tr("%1 on average"), QString::number(chart_.mean, 'f', 1)),
              TextStyle::Small, Tone::Plain, Qt::AlignHCenter);
}

} // namespace tensai::gui
