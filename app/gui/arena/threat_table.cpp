#include "app/gui/arena/threat_table.h"

#include "app/gui/arena/tokens.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "calc/arena/field/field.h"
#include "calc/arena/narration.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

constexpr int threatRow = 18;
constexpr int threatHeads = 46;

QRect badgeIn(const QRect& cell) {
    QRect badge(0, 0, threatRow - 2, threatRow - 2);
    badge.moveCenter(cell.center());
    return badge;
}

} // namespace

ThreatTable::ThreatTable(const Playback& playback) : playback_(playback) {
    named(this, "threatTable", Tr::tr("Threat"));
    setToolTip(plainTooltip(
        Tr::tr("How much each enemy, by row, feels threatened by each of your units. The one that it "
               "wants is framed. While all are below 0, it attacks no one.")));
    connect(&playback, &Playback::changed, this, &ThreatTable::refresh);
}

void ThreatTable::refresh() {
    const auto* field = playback_.bout<arena::Field>();
    if (field == nullptr)
        return;
    const auto keepers = field->cast().units(arena::enemySide);
    setFixedHeight(threatRow * (static_cast<int>(keepers.size()) + 1));
    QStringList rows;
    for (const arena::UnitId keeper : keepers) {
        if (field->stands(keeper))
            rows << fill(Tr::tr("Threat in %1: %2"), keyOf(keeper), threatText(*field, keeper));
    }
    setAccessibleDescription(rows.join(u'\n'));
    update();
}

QRect ThreatTable::cellAt(int row, int column) const {
    const int pitch = (width() - threatHeads) / teamSize;
    return column == 0 ? QRect(0, row * threatRow, threatHeads, threatRow)
                       : QRect(threatHeads + (column - 1) * pitch, row * threatRow, pitch - 1, threatRow - 1);
}

void ThreatTable::paintEvent(QPaintEvent* /*event*/) {
    const auto* field = playback_.bout<arena::Field>();
    if (field == nullptr)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintText(painter, cellAt(0, 0), Tr::tr("Threat"), TextStyle::Caption, Tone::Muted);
    for (int column = 0; const arena::UnitId unit : field->cast().units(arena::playerSide)) {
        painter.setOpacity(field->stands(unit) ? 1 : 0.3);
        paintUnitBadge(painter, badgeIn(cellAt(0, ++column)), unit);
    }
    for (int row = 0; const arena::UnitId keeper : field->cast().units(arena::enemySide)) {
        painter.setOpacity(field->stands(keeper) ? 1 : 0.3);
        paintUnitBadge(painter, badgeIn(cellAt(++row, 0)), keeper);
        if (field->stands(keeper))
            paintRow(painter, *field, keeper, row);
    }
}

void ThreatTable::paintRow(QPainter& painter, const arena::Field& field, arena::UnitId keeper,
                           int row) const {
    const arena::Body& body = field.body(keeper);
    const double highest = std::max(1, std::ranges::max(body.threat));
    for (int column = 0; const arena::UnitId unit : field.cast().units(arena::playerSide)) {
        const QRect cell = cellAt(row, ++column);
        if (!field.stands(unit))
            continue;
        const bool wanted = body.preferred == unit;
        paintBox(painter, cell, colors().tint(Tone::Bad, body.threat[unit] / highest),
                 wanted ? colors().text : QColor(), 3);
        paintText(painter, cell, asText(body.threat[unit]), wanted ? TextStyle::Caption : TextStyle::Small,
                  body.threat[unit] > 0 ? Tone::Plain : Tone::Muted, Qt::AlignHCenter);
    }
}

} // namespace tensai::gui
