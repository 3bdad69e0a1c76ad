#include "app/gui/arena/duel_view.h"

#include "app/gui/arena/bout_log.h"
#include "app/gui/arena/damage_chart.h"
#include "app/gui/arena/duel_scene.h"
#include "app/gui/arena/tokens.h"
#include "app/gui/arena/vitals_bars.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/tile_button.h"
#include "calc/arena/duel/charge_ticks.h"
#include "calc/arena/duel/speed_queue.h"
#include "calc/arena/narration.h"
#include "model/text.h"

#include <QShortcut>

namespace tensai::gui {
namespace {

std::optional<Slot> slotOfTile(std::size_t tile) {
    return tile < enumSize<Slot> ? std::optional(static_cast<Slot>(tile)) : std::nullopt;
}

QString workingOf(const arena::QueueHit& hit) {
    return fill(Tr::tr("(offense %1 − defense %2 ÷ 2) × power %3 ÷ 100 = %4"), hit.offense, hit.defense,
                hit.power, hit.damage());
}

} // namespace

DuelView::DuelView(Playback& playback) : playback_(playback) {
    QLayout* cards = row({{makeCard(Side::First), 1}, {makeCard(Side::Second), 1}});
    charts_ = new Card(column({cards_[Side::First].chart, cards_[Side::Second].chart}));
    auto* scene = new DuelScene(playback);
    scene->setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(scene);
    setLayout(row({{column({{scene, 1}, cards, makeMoves()}), 5},
                   {column({{charts_, 1}, {new Card(column({new BoutLog(playback)})), 1}}), 2}}));
    connect(&playback, &Playback::changed, this, &DuelView::refresh);
    new QShortcut(
        Qt::Key_Space, scene, this, [this] { playback_.setPlaying(!playback_.isPlaying()); },
        Qt::WidgetShortcut);
}

QWidget* DuelView::makeCard(Side side) {
    const QString prefix = side == arena::playerSide ? "duelMine" : "duelTheirs";
    FighterCard& card = cards_[side];
    card = {(new Label({}, TextStyle::Heading, toneOfSide(side)))->elided(),
            (new Label({}, TextStyle::Small, Tone::Warning))->elided(),
            new VitalsBars(VitalsBars::Form::TwoRows, prefix), new DamageChart(toneOfSide(side))};
    card.name->setObjectName(prefix + "Name");
    card.chart->setObjectName(prefix + "Chart");
    card.marks->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* made = new Card(column({row({card.name, {card.marks, 1}}), card.bars}, tightGap));
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return made;
}

QLayout* DuelView::makeMoves() {
    QBoxLayout* tiles = row({});
    for (std::size_t index = 0; index < moves_.size(); ++index) {
        TileButton* tile = moves_[index] = new TileButton("duelMove" + asText(index + 1), {});
        tile->setFixedHeight(5 * fontMetrics().height() + tightGap);
        // A tile that is disabled between turns would otherwise pass the keyboard on.
        tile->setFocusPolicy(Qt::TabFocus);
        tile->setShortcut(QKeySequence(asText(index + 1)));
        tiles->addWidget(tile, slotOfTile(index) ? 5 : 4);
        connect(tile, &TileButton::clicked, this, [this, index] { choose(slotOfTile(index)); });
    }
    return tiles;
}

void DuelView::refresh(bool jumped) {
    const auto* duel = playback_.bout<arena::Duel>();
    if (duel == nullptr)
        return;
    const auto* ticks = playback_.bout<arena::ChargeTicks>();
    const auto shown = [duel](Side side) { return duel->lastOut(side).value_or(duel->fighter(side)); };
    for (const Side side : every<Side>) {
        const arena::UnitId unit = shown(side);
        cards_[side].name->setText(duel->cast().titleOf(unit));
        cards_[side].marks->setText(duel->stands(unit) ? marksText(*duel, unit) : Tr::tr("fainted"));
        cards_[side].bars->showUnit(*duel, unit, jumped);
        if (ticks != nullptr)
            cards_[side].chart->showHit(fill(Tr::tr("Damage by %1"), duel->cast().titleOf(unit)),
                                        ticks->hitOf(unit, shown(opponentOf(side))));
    }
    charts_->setVisible(ticks != nullptr);
    for (std::size_t index = 0; index < moves_.size(); ++index)
        showMove(*duel, slotOfTile(index), *moves_[index]);
}

void DuelView::showMove(const arena::Duel& duel, std::optional<Slot> slot, TileButton& tile) const {
    const auto* ticks = playback_.bout<arena::ChargeTicks>();
    const auto* queue = playback_.bout<arena::SpeedQueue>();
    const arena::UnitId user = duel.fighter(arena::playerSide);
    const arena::UnitId target = duel.fighter(arena::enemySide);
    const bool holds = !slot || duel.holds(user, *slot);
    const bool pays = !slot || duel.canPay(user, *slot);
    TileButton::Look look{Tr::tr("Empty")};
    if (!slot) {
        look.title = ticks != nullptr ? Tr::tr("Plain attack") : Tr::tr("Rest");
        look.lines = {{{ticks != nullptr ? Tr::tr("Free, with no effects")
                                         : fill(Tr::tr("%1 more essence"), duel.cast().rules().essenceRest),
                        TextStyle::Small, Tone::Muted}}};
    } else if (holds) {
        const arena::Skill& skill = duel.cast()[user].skills[*slot];
        look.title = skill.technique->name;
        look.tooltip = outlookOf(duel, user, *slot, target);
        look.lines = {{{pays ? costText(skill) : fill(Tr::tr("needs %1"), costText(skill)), TextStyle::Small,
                        pays ? Tone::Muted : Tone::Warning}},
                      {{look.tooltip, TextStyle::Small}}};
        if (queue != nullptr && skill.isAttack())
            look.tooltip += u'\n' + workingOf(queue->hitOf(user, *slot, target));
    }
    look.title = fill(Tr::tr("%1  %2"), tile.shortcut().toString(), look.title);
    tile.setLook(look);
    if (tile.hasFocus() && queue != nullptr && !duel.needsOrder())
        focusProxy()->setFocus();
    tile.setEnabled(holds && !duel.isOver() &&
                    (ticks != nullptr ? duel.areBothOut() : duel.needsOrder() && pays));
    const std::optional<arena::Order> standing = ticks != nullptr ? ticks->standingOrder() : std::nullopt;
    tile.setCheckable(ticks != nullptr);
    tile.setChecked(standing && standing->kind != arena::OrderKind::Auto && standing->slot == slot);
}

void DuelView::choose(std::optional<Slot> slot) {
    const bool waited = playback_.bout()->needsOrder();
    if (playback_.give({.kind = slot ? arena::OrderKind::Attack : arena::OrderKind::Rest, .slot = slot}) &&
        waited)
        playback_.setPlaying(true);
}

} // namespace tensai::gui
