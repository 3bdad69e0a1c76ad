#include "app/gui/calculator/health_change.h"

#include "app/gui/theme/painting.h"
#include "calc/explain/phrases.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int healthBarHeight = 6;

} // namespace

HealthChange::HealthChange(const char* objectName) {
    setObjectName(objectName);
    setFixedHeight(fontMetrics().height() + 2 + healthBarHeight);
}

void HealthChange::setPart(const QString& name, const Part& part) {
    const QString after = part.hpAfter == 0 ? Tr::tr("knocked out") : hpText(part.hpAfter, part.maxHp);
    name_ = name;
    figures_ = part.hpBefore == part.hpAfter ? after : fill(Tr::tr("%1 → %2"), part.hpBefore, after);
    shareBefore_ = static_cast<double>(part.hpBefore) / part.maxHp;
    shareAfter_ = static_cast<double>(part.hpAfter) / part.maxHp;
    setAccessibleName(fill(Tr::tr("HP of %1: %2"), name_, figures_));
    update();
}

void HealthChange::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect line(0, 0, width(), fontMetrics().height());
    const int taken = paintText(painter, line, figures_, TextStyle::Body, Tone::Plain, Qt::AlignRight);
    paintText(painter, line.adjusted(0, 0, -taken - gap, 0), name_, TextStyle::Strong);

    const QRectF bar(0, height() - healthBarHeight, width(), healthBarHeight);
    const QColor changed =
        mixed(shareAfter_ < shareBefore_ ? colors().bad : colors().good, colors().surface, 0.55);
    paintBar(painter, bar, std::max(shareBefore_, shareAfter_), changed);
    paintBox(painter,
             QRectF(bar.topLeft(), QSizeF(bar.width() * std::min(shareBefore_, shareAfter_), bar.height())),
             colors().good, {}, bar.height() / 2);
}

} // namespace tensai::gui
