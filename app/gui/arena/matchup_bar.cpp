#include "app/gui/arena/matchup_bar.h"

#include "app/core/files.h"
#include "app/gui/builder/choice_look.h"
#include "app/gui/builder/popups.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/battle/sparring.h"
#include "model/legality.h"
#include "model/text.h"

#include <QCheckBox>
#include <QMenu>
#include <QRandomGenerator>
#include <QSpinBox>

namespace tensai::gui {
namespace {

constexpr int chooserWidth = 210;
constexpr int highestSeed = 999'999;

QString rewardKey(const arena::Stage& stage) {
    return "arena/won/" + stage.name;
}

} // namespace

MatchupBar::MatchupBar(const Context& context)
    : context_(context), choosers_{{button("arenaMine", {}), button("arenaTheirs", {})}},
      addsThreat_(named(new QCheckBox(Tr::tr("With threat")), "arenaAddsThreat",
                        Tr::tr("Add threat to continuous states"))),
      seed_(named(new QSpinBox, "arenaSeed", Tr::tr("Seed"))) {
    if (const auto current = context.navigator.currentTeam())
        entrants_[arena::playerSide] = *current;
    for (const Side side : every<Side>) {
        auto* menu = new QMenu(choosers_[side]);
        choosers_[side]->setMenu(menu);
        choosers_[side]->setFixedWidth(chooserWidth);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, side] { fillMenu(*menu, side); });
    }
    seed_->setRange(0, highestSeed);
    seed_->setKeyboardTracking(false);
    seed_->setToolTip(plainTooltip(Tr::tr("The same seed and orders give the same battle.")));
    QToolButton* reroll = glyphButton("arenaNewSeed", Tr::tr("Another seed"), "dice-5");
    setLayout(row({caption(Tr::tr("Your side")), choosers_[Side::First], caption(Tr::tr("against")),
                   choosers_[Side::Second], caption(Tr::tr("Seed")), seed_, reroll, addsThreat_}));

    connect(reroll, &QToolButton::clicked, this,
            [this] { seed_->setValue(QRandomGenerator::global()->bounded(highestSeed)); });
    connect(seed_, &QSpinBox::valueChanged, this, &MatchupBar::changed);
    connect(addsThreat_, &QCheckBox::toggled, this, &MatchupBar::changed);
    connect(&context.teams, &TeamsDocument::teamsAdded, this, &MatchupBar::followLibrary);
    connect(&context.teams, &TeamsDocument::teamsChanged, this, &MatchupBar::followLibrary);
    connect(&context.teams, &TeamsDocument::teamsRemoved, this, &MatchupBar::followLibrary);
    connect(&context.teams, &TeamsDocument::reloaded, this, &MatchupBar::followLibrary);
    connect(&context.workspace, &Workspace::packChanged, this, &MatchupBar::followLibrary);
}

void MatchupBar::setSystem(std::optional<arena::System> system) {
    system_ = system;
    addsThreat_->setVisible(system.value_or(arena::System::States) == arena::System::States);
    refresh();
}

arena::Matchup MatchupBar::matchup() const {
    return {.pack = packShown_,
            .system = system_.value_or(arena::System::States),
            .teams = membersShown_,
            .stage = stage(),
            .addsThreat = addsThreat_->isChecked()};
}

std::uint64_t MatchupBar::seed() const {
    return seed_->value();
}

void MatchupBar::useStageFile(const QByteArray& json) {
    arena::readStage(context_.pack(), json);
    useStage(json);
}

void MatchupBar::markWon(const arena::Stage& stage) {
    context_.workspace.remember(rewardKey(stage), stage.reward);
}

Team MatchupBar::teamOf(Side side) const {
    const Pack& pack = context_.pack();
    const Entrant& entrant = entrants_[side];
    if (const auto* id = std::get_if<CreatureId>(&entrant);
        id != nullptr && pack.creatures.find(*id) != nullptr)
        return {pack.creatures[*id].name, {readyMadeMember(pack, *id)}};
    const auto fights = [](const SavedTeam* saved) {
        return saved != nullptr && !saved->team.members.empty();
    };
    if (const auto* id = std::get_if<TeamId>(&entrant); id != nullptr && fights(context_.teams.find(*id)))
        return context_.teams.find(*id)->team;
    for (const auto& [id, saved] : context_.teams.teams()) {
        if (fights(&saved) &&
            (side == arena::playerSide || saved.team.members != membersShown_[arena::playerSide]))
            return saved.team;
    }
    return surpriseTeam(pack, indexOf(side));
}

std::optional<arena::Stage> MatchupBar::stage() const {
    if (!stage_ || !isOnField(system_.value_or(arena::System::States)))
        return std::nullopt;
    if (const auto* index = std::get_if<std::size_t>(&*stage_))
        return arena::builtInStages(context_.pack())[*index];
    return arena::readStage(context_.pack(), std::get<QByteArray>(*stage_));
}

void MatchupBar::fillMenu(QMenu& menu, Side side) {
    menu.clear();
    menu.addAction(glyph("people"), Tr::tr("A saved team…"), this,
                   [this, side] {
                       popUpTeamChooser(*choosers_[side], context_.teams,
                                        [this, side](TeamId team) { enter(side, team); });
                   })
        ->setObjectName("arenaChooseTeam" + asText(indexOf(side) + 1));
    menu.addAction(glyph("gem"), Tr::tr("One creature…"), this,
                   [this, side] {
                       popUpPicker(*choosers_[side], {context_.workspace.pack()}, BuildField::Creature,
                                   [this, side](const Member& member) { enter(side, member.creature); });
                   })
        ->setObjectName("arenaChooseCreature" + asText(indexOf(side) + 1));
    if (side == arena::enemySide && context_.pack().creatures.size() > 0)
        attempt(this, Tr::tr("The stages cannot be listed."), [&] { addStages(menu); });
}

void MatchupBar::addStages(QMenu& menu) {
    menu.addSeparator();
    for (std::size_t index = 0; const arena::Stage& each : arena::builtInStages(context_.pack())) {
        const bool won = context_.workspace.recall(rewardKey(each)).has_value();
        const QString title = fill(Tr::tr("Stage %1: %2"), index + 1, each.name);
        QAction* action =
            menu.addAction(won ? glyph("trophy-fill", Tone::Good) : QIcon(),
                           plainButtonText(won ? fill(Tr::tr("%1 (won: %2)"), title, each.reward) : title),
                           this, [this, index] { useStage(index); });
        action->setObjectName("arenaStage" + asText(++index));
    }
    menu.addAction(glyph("folder2-open"), Tr::tr("A stage from a file…"), this, &MatchupBar::openStageFile)
        ->setObjectName("arenaStageFile");
}

void MatchupBar::openStageFile() {
    askFileToRead(this, Tr::tr("Open a stage"), Tr::tr("Stages (*.json)"), [this](const QString& path) {
        return [this, json = readTextFile(path, arena::maxStageBytes).toUtf8()] { useStageFile(json); };
    });
}

void MatchupBar::enter(Side side, Entrant entrant) {
    entrants_[side] = entrant;
    if (side == arena::enemySide)
        stage_.reset();
    refresh();
    emit changed();
}

void MatchupBar::useStage(StageSource source) {
    stage_ = std::move(source);
    refresh();
    if (isOnField(system_.value_or(arena::System::States)))
        emit changed();
    else
        emit stageNeedsField();
}

/// Only a change to those who fight may cost the user a battle in progress.
void MatchupBar::followLibrary() {
    const auto before = std::pair(packShown_, membersShown_);
    refresh();
    if (before != std::pair(packShown_, membersShown_))
        emit changed();
}

void MatchupBar::refresh() {
    packShown_ = context_.workspace.pack();
    for (const Side side : every<Side>) {
        const Team team = teamOf(side);
        membersShown_[side] = team.members;
        QString name = nameOf(team);
        QIcon icon =
            team.members.empty() ? QIcon() : iconOf(packShown_->creatures[team.members.front().creature]);
        try {
            if (const auto chosen = side == arena::enemySide ? stage() : std::nullopt) {
                name = chosen->name;
                icon = glyph("trophy-fill", Tone::Warning);
            }
        } catch (const Error&) {
            // The page says why, as it asks for the matchup.
            name = Tr::tr("A stage that does not fit");
        }
        choosers_[side]->setIcon(icon);
        choosers_[side]->setText(
            plainButtonText(fontMetrics().elidedText(name, Qt::ElideRight, chooserWidth - 60)));
        choosers_[side]->setAccessibleName(
            fill(side == arena::playerSide ? Tr::tr("Your side: %1") : Tr::tr("The other side: %1"), name));
    }
}

} // namespace tensai::gui
