#include "app/gui/calculator/side_panel.h"

#include "app/gui/builder/field_button.h"
#include "app/gui/builder/member_editor.h"
#include "app/gui/builder/member_strip.h"
#include "app/gui/builder/popups.h"
#include "app/gui/calculator/condition_editor.h"
#include "app/gui/calculator/gauge.h"
#include "app/gui/calculator/side_menu.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/explain/conditions.h"
#include "calc/preview/editing.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::gui {

SidePanel::SidePanel(const Context& context, CalculationDocument& document, Side side)
    : context_(context), document_(document), side_(side), prefix_(side == Side::First ? "my" : "their"),
      strip_(new MemberStrip(MemberStrip::Form::Compact, prefix_)) {
    setObjectName(prefix_ + "Side");
    setAccessibleName(side == Side::First ? Tr::tr("Your side") : Tr::tr("Their side"));
    setLayout(column({makeHeading(), strip_, {makeBuild(), 100}, makeCondition(), Stretch{}}, tightGap + 1));
    layout()->setContentsMargins(gap, gap, gap, gap);
    connect(strip_, &MemberStrip::chosen, this, &SidePanel::choosePlace);
    connect(strip_, &MemberStrip::removalAsked, this, [this](Place place) {
        if (draft_.members.size() == 1)
            context_.navigator.notify(Tr::tr("A side needs at least one creature."), Tone::Warning);
        else
            document_.edit(fill(Tr::tr("remove %1"), document_.scene()->naming.creature(side_, place)),
                           [&](Worksheet& sheet) { sheet.removeMember(side_, place); });
    });
    showFolding();
}

QLayout* SidePanel::makeHeading() {
    team_ = button("", {}, "people");
    team_->setObjectName(prefix_ + "Team");
    team_->setToolTip(plainTooltip(Tr::tr("Choose a saved team. Nothing that you change here changes it.")));
    team_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(team_, &QPushButton::clicked, this, [this] {
        popUpTeamChooser(*team_, context_.teams, [this](TeamId id) {
            putOnSide(document_, side_, context_.teams.find(id)->team, id);
        });
    });
    QToolButton* more = glyphButton("", Tr::tr("Paste, pick or save this side"), "three-dots");
    more->setObjectName(prefix_ + "Menu");
    auto* menu = new SideMenu(context_, document_, side_, prefix_, more);
    connect(more, &QToolButton::clicked, menu,
            [more, menu] { menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    auto* title = new Label(side_ == Side::First ? Tr::tr("You") : Tr::tr("They"), TextStyle::Heading);
    title->setMinimumWidth(fontMetrics().horizontalAdvance("Aether"));
    return row({title, {team_, 1}, more}, tightGap);
}

QLayout* SidePanel::makeBuild() {
    essentials_ = holding(column({}, 2));
    for (const auto& [field, name] : {std::pair{BuildField::Creature, "CreatureField"},
                                      {BuildField::Sign, "SignField"},
                                      {BuildField::Trinket, "TrinketField"}}) {
        auto* button = new FieldButton(draft_, field, true);
        button->setObjectName(prefix_ + name);
        essentials_->layout()->addWidget(button);
        connect(button, &FieldButton::chosen, this,
                [this, button, field = field](const QString& typed) { pick(*button, draft_, field, typed); });
    }
    editor_ = new MemberEditor(MemberEditor::Form::Full, prefix_);
    connect(editor_, &MemberEditor::fieldChosen, this, [this](BuildField field, const QString& typed) {
        pick(editor_->buttonOf(field), draft_, field, typed);
    });
    return column({essentials_, editor_}, 0);
}

QLayout* SidePanel::makeCondition() {
    const int titleWidth = fontMetrics().horizontalAdvance(labelOf(Essence::Aether)) + tightGap;
    const QString whose =
        side_ == Side::First ? Tr::tr("%1 of your creature") : Tr::tr("%1 of their creature");
    hp_ = new Gauge(prefix_ + "Hp", titleWidth);
    hp_->setTitle(labelOf(Stat::Hp), fill(whose, labelOf(Stat::Hp)));
    connect(hp_, &Gauge::edited, this, [this](int hp) {
        editCondition(document_, side_, labelOf(Stat::Hp), [&](Condition& edited) { edited.hp = hp; });
    });
    for (const Essence essence : every<Essence>) {
        bars_[essence] = new Gauge(prefix_ + keyOf(essence), titleWidth, essence);
        bars_[essence]->setTitle(labelOf(essence), fill(whose, labelOf(essence)));
        connect(bars_[essence], &Gauge::edited, this, [this, essence](int amount) {
            editCondition(document_, side_, labelOf(essence),
                          [&](Condition& edited) { edited.bars[essence] = amount; });
        });
    }
    conditions_ = button("", Tr::tr("Statuses…"), "sliders");
    conditions_->setObjectName(prefix_ + "Conditions");
    conditions_->setToolTip(Tr::tr("Set statuses, stages, a decoy or a lock"));
    connect(conditions_, &QPushButton::clicked, this,
            [this] { (new ConditionEditor(document_, side_, this))->popUpAt(*conditions_); });
    unfold_ = button("", Tr::tr("Moves"), "chevron-down");
    unfold_->setObjectName(prefix_ + "Unfold");
    unfold_->setToolTip(Tr::tr("Show the whole build: moves, weapon and stats"));
    unfold_->setCheckable(true);
    connect(unfold_, &QPushButton::toggled, this, &SidePanel::showFolding);
    connect(unfold_, &QPushButton::clicked, this, &SidePanel::unfolded);
    summary_ = (new Label({}, TextStyle::Caption, Tone::Warning))->wrapped();
    summary_->setObjectName(prefix_ + "ConditionSummary");
    return column({column({hp_, bars_[Essence::Aether], bars_[Essence::Eidos]}, 1),
                   row({conditions_, unfold_}, tightGap), summary_},
                  tightGap);
}

void SidePanel::setRoomy(bool roomy) {
    roomy_ = roomy;
    showFolding();
}

void SidePanel::showFolding() {
    const bool whole = roomy_ || unfold_->isChecked();
    unfold_->setHidden(roomy_);
    essentials_->setHidden(whole);
    editor_->setHidden(!whole);
}

void SidePanel::choosePlace(Place place) {
    if (place == draft_.members.size()) {
        pick(strip_->tileAt(place), {draft_.pack, draft_.members, place}, BuildField::Creature);
        return;
    }
    document_.edit(fill(Tr::tr("put %1 on the field"), document_.scene()->naming.creature(side_, place)),
                   [&](Worksheet& sheet) { setActive(sheet.party(side_), place); });
}

void SidePanel::pick(QWidget& anchor, const Draft& draft, BuildField field, const QString& typed) {
    const auto picked = [this, place = draft.place](const Member& member) {
        document_.edit(fill(Tr::tr("change the build of %1"), displayName(*draft_.pack, member)),
                       [&](Worksheet& sheet) { sheet.setMember(*draft_.pack, side_, place, member); });
    };
    popUpPicker(anchor, draft, field, picked, typed);
}

void SidePanel::refresh() {
    const Roster& roster = document_.sheet().rosters[side_];
    const Party& party = document_.sheet().party(side_);
    constexpr int widestTeamName = 110;
    const QString name =
        fontMetrics().elidedText(roster.name.isEmpty() ? Tr::tr("Unsaved team") : roster.name, Qt::ElideRight,
                                 widestTeamName - (roster.edited ? 3 * wideGap : 0));
    team_->setText(plainButtonText(roster.edited ? fill(Tr::tr("%1 (edited)"), name) : name));
    showBuild(party);
    showCondition(party);
}

void SidePanel::showBuild(const Party& party) {
    const Draft draft{document_.pack(), membersOf(party), party.active};
    std::vector<double> health;
    health.reserve(party.members.size());
    for (const auto& [member, condition] : party.members)
        health.push_back(static_cast<double>(condition.hp) / maxHp(*draft.pack, member));
    strip_->setMembers(draft.pack, draft.members, draft.place, health);
    if (std::tie(draft.pack, draft.members, draft.place) ==
        std::tie(draft_.pack, draft_.members, draft_.place))
        return;
    draft_ = draft;
    editor_->setDraft(draft_);
    for (FieldButton* button : essentials_->findChildren<FieldButton*>())
        button->refresh();
}

void SidePanel::showCondition(const Party& party) {
    const Pack& pack = *document_.pack();
    const auto& [member, condition] = party.onField();
    hp_->setAmount(condition.hp, maxHp(pack, member));
    for (const Essence essence : every<Essence>) {
        bars_[essence]->setAmount(condition.bars[essence], pack.rules().essenceCap);
        bars_[essence]->setEnabled(!condition.fainted());
    }
    conditions_->setEnabled(!condition.fainted());
    QStringList lines = benchPhrases(pack, party);
    if (const QStringList own = conditionPhrases(pack, party.onField()); !own.isEmpty())
        lines.prepend(own.join(" · "));
    summary_->setText(lines.join('\n'));
    summary_->setVisible(!lines.isEmpty());
}

} // namespace tensai::gui
