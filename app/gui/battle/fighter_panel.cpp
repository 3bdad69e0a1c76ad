#include "app/gui/battle/fighter_panel.h"

#include "app/gui/battle/fighter_portrait.h"
#include "app/gui/builder/member_tile.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/gliding_bar.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

QString benchText(const Pack& pack, const SeenMember& seen) {
    QStringList parts{fill(Tr::tr("%1 of %2 HP"), seen.condition.hp, seen.maxHp)};
    for (const Status status : every<Status>) {
        if (seen.condition.statuses[status] > 0)
            parts << labelOf(status);
    }
    return fill(Tr::tr("%1: %2"), displayName(pack, seen.member),
                seen.condition.fainted() ? Tr::tr("knocked out") : parts.join(", "));
}

QString kindText(const Pack& pack, const Creature& creature) {
    QStringList parts{creature.element ? labelOf(*creature.element) : Tr::tr("No element")};
    if (creature.passive)
        parts << pack.passives[*creature.passive].name;
    return parts.join(" · ");
}

} // namespace

FighterPanel::FighterPanel(const QString& namePrefix, const QString& player)
    : Card(column({}, tightGap)), portrait_(new FighterPortrait),
      name_((new Label({}, TextStyle::Title))->elided()),
      kind_((new Label({}, TextStyle::Body, Tone::Muted))->elided()),
      deed_((new Label({}, TextStyle::Strong, Tone::Accent))->elided()),
      hp_(new GlidingBar(Tr::tr("HP"), 14, healthColor)) {
    setAccessibleName(player);
    portrait_->setAccessibleName(Tr::tr("Statuses and stages"));
    portrait_->setObjectName(namePrefix + "Portrait");
    name_->setObjectName(namePrefix + "Name");
    hp_->setObjectName(namePrefix + "Hp");
    deed_->setAlignment(Qt::AlignHCenter);
    kind_->setAlignment(Qt::AlignRight);

    QBoxLayout* top = row({{(new Label(player, TextStyle::Heading))->elided(), 1}}, 3);
    for (Place place = 0; place < teamSize; ++place) {
        MemberTile* tile = bench_[place] = new MemberTile(true);
        tile->setObjectName(namePrefix + "Member" + QString::number(place + 1));
        tile->setFixedWidth(38);
        connect(tile, &MemberTile::clicked, this, [this, place] { emit memberChosen(place); });
        top->addWidget(tile);
    }
    QBoxLayout* essence = row({}, wideGap);
    for (const Essence each : every<Essence>) {
        bars_[each] = new GlidingBar(labelOf(each), 8, [each](double) { return colors().essence[each]; });
        bars_[each]->setObjectName(namePrefix + keyOf(each));
        bars_[each]->setToolTip(Tr::tr("Moves are paid for from these two bars, which refill each turn."));
        essence->addWidget(bars_[each]);
    }
    layout()->addWidget(
        holding(column({top, {portrait_, 1}, deed_, row({name_, {kind_, 1}}), hp_, essence}, tightGap)));
}

void FighterPanel::showParty(const Pack& pack, const SeenParty& party, const SeenParty& before,
                             const QString& deed) {
    showBench(pack, party);
    const SeenMember* seen = party.onField();
    const bool hasNews = deed != deed_->text() || (seen != nullptr && seen->condition.hp != hp_->value());
    deed_->setText(deed);
    name_->setText(seen != nullptr ? displayName(pack, seen->member) : Tr::tr("No lead yet"));
    kind_->setText(seen != nullptr ? kindText(pack, pack.creatures[seen->member.creature]) : QString());
    for (GlidingBar* bar : {hp_, bars_[Essence::Aether], bars_[Essence::Eidos]})
        bar->setVisible(seen != nullptr);
    if (seen == nullptr) {
        shownPlace_.reset();
        portrait_->showMember(pack, nullptr, 0);
        return;
    }

    // One that had not appeared was still fresh.
    SeenMember earlier = *seen;
    const std::optional<SeenMember>& known = before.members[*party.active];
    earlier.condition = known ? known->condition : freshCondition(pack, seen->member);
    if (!known)
        earlier.condition.hp = seen->maxHp;
    if (std::exchange(shownPlace_, party.active) != party.active)
        showBars(pack, earlier, &GlidingBar::jumpTo);
    showBars(pack, *seen, &GlidingBar::glideTo);
    portrait_->showMember(pack, seen, seen->condition.hp - earlier.condition.hp);
    if (hasNews)
        portrait_->react();
}

void FighterPanel::showBench(const Pack& pack, const SeenParty& party) {
    for (Place place = 0; place < teamSize; ++place) {
        bench_[place]->setVisible(place < party.members.size());
        if (place >= party.members.size() || !party.members[place]) {
            bench_[place]->setLook({artIcon("creatures/unknown"), Tr::tr("Not seen yet")});
            continue;
        }
        const SeenMember& seen = *party.members[place];
        const bool ailing = seen.condition.statuses != Condition().statuses;
        bench_[place]->setLook({.emblem = iconOf(pack.creatures[seen.member.creature]),
                                .name = benchText(pack, seen),
                                .health = static_cast<double>(seen.condition.hp) / seen.maxHp,
                                .isCurrent = place == party.active,
                                .isFlagged = ailing && place != party.active});
    }
}

void FighterPanel::showBars(const Pack& pack, const SeenMember& seen, void (GlidingBar::*move)(int, int)) {
    (hp_->*move)(seen.condition.hp, seen.maxHp);
    for (const Essence essence : every<Essence>)
        (bars_[essence]->*move)(seen.condition.bars[essence], pack.rules().essenceCap);
}

} // namespace tensai::gui
