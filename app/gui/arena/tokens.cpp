#include "app/gui/arena/tokens.h"

#include "app/gui/theme/icons.h"
#include "calc/arena/narration.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

using arena::EventKind;

struct RisingWord {
    arena::UnitId over;
    QString text;
    Tone tone;
};

std::optional<RisingWord> risingWordOf(const arena::Cast& cast, const arena::Event& event) {
    const QString loss = event.amount > 0 ? withSign(-event.amount) : Tr::tr("no damage");
    switch (event.kind) {
    case EventKind::Hit: return {{event.other, loss, Tone::Bad}};
    case EventKind::Blocked: return {{event.other, fill(Tr::tr("blocks %1"), loss), Tone::Accent}};
    case EventKind::Hurt: return {{event.unit, loss, Tone::Bad}};
    case EventKind::Healed: return {{event.unit, withSign(event.amount), Tone::Good}};
    case EventKind::Missed: return {{event.unit, Tr::tr("misses"), Tone::Muted}};
    case EventKind::Rested: return {{event.unit, Tr::tr("rests"), Tone::Muted}};
    case EventKind::LostTurn: return {{event.unit, Tr::tr("loses its turn"), Tone::Warning}};
    case EventKind::Marked: return {{event.unit, labelOf(event.mark), Tone::Warning}};
    case EventKind::Used:
        return {{event.unit, cast[event.unit].skills[*event.slot].technique->name, Tone::Accent}};
    default: return std::nullopt;
    }
}

} // namespace

QIcon iconOf(arena::Mark mark) {
    switch (mark) {
    case arena::Mark::Poison: return iconOf(Status::Poisoned);
    case arena::Mark::Slow: return glyph("chevron-double-left", Tone::Bad);
    case arena::Mark::Weaken: return glyph("chevron-double-down", Tone::Bad);
    case arena::Mark::SpeedUp: return glyph("chevron-double-right", Tone::Good);
    case arena::Mark::AttackUp: return glyph("chevron-double-up", Tone::Good);
    case arena::Mark::Drain: return glyph("battery", Tone::Bad);
    case arena::Mark::Stun: return iconOf(Status::Stunned);
    case arena::Mark::Taunt: return glyph("megaphone-fill", Tone::Warning);
    }
    Q_UNREACHABLE();
}

QIcon iconOf(arena::Phase phase) {
    constexpr EnumMap<arena::Phase, const char*> names{
        {"", "hourglass-split", "lightning-fill", "arrow-down-circle-fill", "slash-circle", "clock-history"}};
    return phase == arena::Phase::Ready ? QIcon() : glyph(names[phase], toneOfPhase(phase));
}

Tone toneOfPhase(arena::Phase phase) {
    constexpr EnumMap<arena::Phase, Tone> tones{
        {Tone::Plain, Tone::Warning, Tone::Good, Tone::Muted, Tone::Bad, Tone::Muted}};
    return tones[phase];
}

void paintSideShape(QPainter& painter, const QRectF& rect, Side side) {
    if (side == arena::playerSide)
        painter.drawEllipse(rect);
    else
        painter.drawRoundedRect(rect, rect.width() / 5, rect.width() / 5);
}

void paintUnitToken(QPainter& painter, const QRectF& rect, const arena::Cast& cast, arena::UnitId unit) {
    const Tone tone = toneOfSide(sideOf(unit));
    painter.setPen(QPen(colors().of(tone), 2));
    painter.setBrush(colors().tint(tone));
    paintSideShape(painter, rect, sideOf(unit));
    // At a whole size, so that the picture is drawn once and then only moved.
    const int side = qRound(rect.width() * 0.86);
    const QPointF corner = rect.center() - QPointF(side, side) / 2;
    iconOf(*cast[unit].creature).paint(&painter, {corner.toPoint(), QSize(side, side)});
}

void paintUnitBadge(QPainter& painter, const QRectF& rect, arena::UnitId unit) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().of(toneOfSide(sideOf(unit))));
    paintSideShape(painter, rect, sideOf(unit));
    painter.setFont(fontOf(TextStyle::Caption));
    painter.setPen(colors().onAccent);
    painter.drawText(rect, Qt::AlignCenter, keyOf(unit));
}

void paintRisingWords(QPainter& painter, const Playback& playback, TextStyle style,
                      const std::function<QPointF(arena::UnitId)>& above) {
    constexpr double lifetime = 1.0;
    const arena::Bout& bout = *playback.bout();
    const QFontMetrics metrics(fontOf(style));
    arena::PerUnit<double> taken;
    for (auto event = bout.log().rbegin();
         event != bout.log().rend() && playback.ageOf(event->step) < lifetime; ++event) {
        const auto word = risingWordOf(bout.cast(), *event);
        if (!word)
            continue;
        const double age = playback.ageOf(event->step) / lifetime;
        const double rise = std::max(age * metrics.height(), taken[word->over]);
        taken[word->over] = rise + metrics.height() + 1;
        QRectF box(0, 0, std::min(metrics.horizontalAdvance(word->text), 240) + gap + 2, metrics.height());
        box.moveCenter(above(word->over) - QPointF(0, rise + box.height() / 2));
        painter.setOpacity(std::min(1.0, 4 * (1 - age)));
        paintBox(painter, box, colors().tint(word->tone), {}, box.height() / 2);
        paintText(painter, box.toRect(), word->text, style, word->tone, Qt::AlignHCenter);
    }
    painter.setOpacity(1);
}

void paintVerdictBanner(QPainter& painter, const QRect& rect, const arena::Bout& bout) {
    if (!bout.isOver())
        return;
    const QString text = verdictText(bout);
    const QFontMetrics metrics(fontOf(TextStyle::Heading));
    const Tone tone = bout.verdict() == Verdict::FirstWins ? Tone::Good : Tone::Warning;
    QRect box(0, 0, std::min(metrics.horizontalAdvance(text) + 4 * wideGap, rect.width()),
              metrics.height() + 2 * wideGap);
    box.moveCenter(rect.center());
    paintBox(painter, box, colors().tint(tone), colors().of(tone));
    paintText(painter, box, text, TextStyle::Heading, Tone::Plain, Qt::AlignHCenter);
}

} // namespace tensai::gui
