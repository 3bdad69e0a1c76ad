#include "app/gui/battle/fighter_portrait.h"

#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"
#include "app/gui/widgets/label.h"
#include "model/descriptions.h"
#include "model/members.h"
#include "model/text.h"

#include <numbers>

namespace tensai::gui {
namespace {

QColor averageColorOf(const QIcon& icon) {
    return icon.pixmap(16)
        .toImage()
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

} // namespace

FighterPortrait::FighterPortrait() {
    setMinimumHeight(72);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    reaction_.setStartValue(0.0);
    reaction_.setEndValue(1.0);
    reaction_.setDuration(450);
    connect(&reaction_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void FighterPortrait::showMember(const Pack& pack, const SeenMember* seen, int hpChange) {
    const Creature* creature = seen != nullptr ? &pack.creatures[seen->member.creature] : nullptr;
    emblem_ = creature != nullptr ? iconOf(*creature) : artIcon("creatures/unknown");
    glow_ = averageColorOf(iconOf(creature != nullptr ? creature->element : std::nullopt));
    faded_ = seen == nullptr || seen->condition.fainted();
    hpChange_ = hpChange;
    marks_ = seen != nullptr ? marksOf(pack, *seen) : std::vector<Mark>();
    QStringList meanings;
    for (const Mark& mark : marks_)
        meanings << (mark.meaning.isEmpty() ? mark.text : fill(Tr::tr("%1: %2"), mark.text, mark.meaning));
    setAccessibleDescription(meanings.join('\n'));
    setToolTip(plainTooltip(accessibleDescription()));
    update();
}

void FighterPortrait::react() {
    reaction_.stop();
    reaction_.start();
}

std::vector<FighterPortrait::Mark> FighterPortrait::marksOf(const Pack& pack, const SeenMember& seen) {
    const Condition& condition = seen.condition;
    if (condition.fainted())
        return {{artIcon("statuses/fainted"), Tr::tr("Knocked out")}};
    std::vector<Mark> marks;
    for (const Status status : every<Status>) {
        const int number = condition.statuses[status];
        if (number == 0)
            continue;
        const QString text = number > 1 ? fill(Tr::tr("%1 %2"), labelOf(status), number) : labelOf(status);
        marks.push_back({iconOf(status), text, describe(status, pack.rules())});
    }
    if (condition.decoy > 0) {
        marks.push_back({artIcon("statuses/decoy"), fill(Tr::tr("Decoy %1"), condition.decoy),
                         Tr::tr("It takes hits until its HP are gone.")});
    }
    if (condition.locked) {
        marks.push_back({artIcon("statuses/locked"), Tr::tr("Locked"),
                         Tr::tr("It can use no other move until it switches out or trades its trinket.")});
    }
    for (const Stat stat : every<Stat>) {
        if (const int stage = condition.stages[stat]; stage != 0) {
            marks.push_back(
                {stage > 0 ? glyph("caret-up-fill", Tone::Good) : glyph("caret-down-fill", Tone::Bad),
                 fill(Tr::tr("%1 %2"), labelOf(stat), withSign(stage))});
        }
    }
    return marks;
}

void FighterPortrait::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double progress =
        reaction_.state() == QAbstractAnimation::Running ? reaction_.currentValue().toDouble() : 1;
    const int side = std::min(height() * 9 / 10, width() * 11 / 20);
    QRect emblem(0, 0, side, side);
    emblem.moveCenter(rect().center());

    QColor color = glow_;
    QRadialGradient glow(QPointF(0.5, 0.5), 0.5);
    glow.setCoordinateMode(QGradient::ObjectMode);
    color.setAlpha(faded_ ? 0 : 110);
    glow.setColorAt(0.3, color);
    color.setAlpha(0);
    glow.setColorAt(1, color);
    painter.fillRect(rect(), glow);

    const double shake = hpChange_ < 0 ? std::sin(progress * 6 * std::numbers::pi) * (1 - progress) : 0;
    painter.setOpacity(faded_ ? 1 - 0.65 * progress : 1);
    emblem_.paint(&painter, emblem.translated(static_cast<int>(shake * side / 14), 0));
    painter.setOpacity(1);
    paintMarks(painter);
    paintHpChange(painter, emblem, progress);
}

/// Down the left edge, then up the right one.
void FighterPortrait::paintMarks(QPainter& painter) const {
    const QFontMetrics metrics(fontOf(TextStyle::Caption));
    const int side = metrics.height() + tightGap;
    const int perColumn = std::max(1, height() / (side + 3));
    int index = 0;
    for (const Mark& mark : marks_) {
        QRect chip(0, index % perColumn * (side + 3), side + metrics.horizontalAdvance(mark.text) + wideGap,
                   side);
        if (index++ >= perColumn)
            chip.moveBottomRight({width() - 1, height() - 1 - chip.top()});
        paintBox(painter, chip, colors().raised, {}, side / 2.0);
        mark.icon.paint(&painter, {chip.left() + 2, chip.top() + 1, side - 2, side - 2});
        paintText(painter, chip.adjusted(side + tightGap, 0, 0, 0), mark.text, TextStyle::Caption);
    }
}

void FighterPortrait::paintHpChange(QPainter& painter, const QRect& emblem, double progress) const {
    if (hpChange_ == 0)
        return;
    const int top = emblem.top() + static_cast<int>((1 - progress) * emblem.height() / 3);
    paintText(painter, {emblem.right(), top, width() - emblem.right(), 30},
              fill(Tr::tr("%1 HP"), withSign(hpChange_)), TextStyle::Title,
              hpChange_ < 0 ? Tone::Bad : Tone::Good);
}

} // namespace tensai::gui
