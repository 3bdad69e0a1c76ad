#include "app/gui/builder/stat_bars.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/theme/painting.h"
#include "app/gui/widgets/label.h"
#include "model/members.h"

#include <QHelpEvent>
#include <QToolTip>

namespace tensai::gui {
namespace {

/// HP has a scale of its own, and the other five share one. Both leave room for a sign's gain.
Stats fullBarsFor(const Pack& pack) {
    int hp = 1;
    int others = 1;
    for (const Creature& creature : pack.creatures) {
        for (const Stat stat : every<Stat>) {
            int& highest = stat == Stat::Hp ? hp : others;
            highest = std::max(highest, creature.stats[stat] * 5 / 4);
        }
    }
    Stats full;
    full.items.fill(others);
    full[Stat::Hp] = hp;
    return full;
}

} // namespace

StatBars::StatBars(bool compact) : compact_(compact) {
    const int line = QFontMetrics(fontOf(TextStyle::Small)).height();
    setMinimumHeight(compact ? 3 * (line + 5) : 6 * (line + 2));
    setMaximumHeight(compact ? minimumHeight() : 6 * (line + 14));
}

void StatBars::setDraft(const Draft& draft) {
    if (std::exchange(pack_, draft.pack) != draft.pack)
        highest_ = fullBarsFor(*pack_);
    const Member& member = *draft.member();
    base_ = pack_->creatures[member.creature].stats;
    withSign_ = statsWithSign(*pack_, member);
    previewed_ = final_ = kitOf(*pack_, member).stats;
    QStringList lines;
    for (const Stat stat : every<Stat>)
        lines << sourcesOf(stat);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void StatBars::preview(const std::optional<Member>& member) {
    previewed_ = member ? kitOf(*pack_, *member).stats : final_;
    update();
}

QString StatBars::sourcesOf(Stat stat) const {
    QStringList parts{fill(Tr::tr("%1 %2: base %3"), labelOf(stat), final_[stat], base_[stat])};
    if (const int bySign = withSign_[stat] - base_[stat]; bySign != 0)
        parts << fill(Tr::tr("%1 from its sign"), withSign(bySign));
    if (const int byTraits = final_[stat] - withSign_[stat]; byTraits != 0)
        parts << fill(Tr::tr("%1 from its passive or trinket"), withSign(byTraits));
    return parts.join(", ");
}

QRect StatBars::rectOf(Stat stat) const {
    const int index = static_cast<int>(stat);
    if (!compact_)
        return {0, index * (height() / 6), width(), height() / 6};
    // HP beside Speed, then each essence's attack beside its defense.
    const int cell = std::array{0, 2, 3, 4, 5, 1}[index];
    const int half = (width() + gap) / 2;
    return {cell % 2 * half, cell / 2 * (height() / 3), half - gap, height() / 3};
}

bool StatBars::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const Stat stat : every<Stat>) {
        if (rectOf(stat).contains(help->pos()))
            QToolTip::showText(help->globalPos(), plainTooltip(sourcesOf(stat)), this, rectOf(stat));
    }
    return true;
}

void StatBars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const Stat stat : every<Stat>)
        paintStat(painter, stat);
}

void StatBars::paintStat(QPainter& painter, Stat stat) const {
    constexpr int labelWidth = 88;
    constexpr int figureWidth = 32;
    constexpr int noteWidth = 38;
    const QRect whole = rectOf(stat);
    const QRect line = compact_ ? whole.adjusted(0, 0, 0, -5) : whole;
    paintText(painter, line, compact_ ? shortLabelOf(stat) : labelOf(stat), TextStyle::Small, Tone::Muted);
    paintText(painter, line.adjusted(0, 0, -noteWidth + (compact_ ? gap : 0), 0), asText(final_[stat]),
              TextStyle::Caption, Tone::Plain, Qt::AlignRight);

    const bool previewing = previewed_[stat] != final_[stat];
    const int from = previewing ? final_[stat] : base_[stat];
    const int to = previewed_[stat];
    const Tone tone = toneOfGain(to - from);
    if (from != to) {
        paintText(painter, line, previewing ? fill(Tr::tr("→%1"), to) : withSign(to - from),
                  previewing ? TextStyle::Caption : TextStyle::Small, tone, Qt::AlignRight);
    }

    const QRectF bar = compact_ ? QRectF(whole.left(), line.bottom() + 1, whole.width(), 3)
                                : QRectF(labelWidth, whole.center().y() - 2,
                                         whole.width() - labelWidth - figureWidth - noteWidth, 6);
    const auto share = [&](int value) { return std::min(1.0, static_cast<double>(value) / highest_[stat]); };
    const QColor change = tone == Tone::Bad ? mixed(colors().bad, colors().raised, 0.45) : colors().good;
    paintBar(painter, bar, from == to ? 0 : share(std::max(from, to)), change);
    paintBox(painter, {bar.topLeft(), QSizeF(bar.width() * share(std::min(from, to)), bar.height())},
             mixed(colors().accent, colors().raised, 0.3), {}, bar.height() / 2);
}

} // namespace tensai::gui
