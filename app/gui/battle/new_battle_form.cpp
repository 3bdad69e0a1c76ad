#include "app/gui/battle/new_battle_form.h"

#include "app/core/battle_session.h"
#include "app/gui/battle/team_slot.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/tile_button.h"
#include "model/error.h"
#include "model/fields/fields.h"
#include "model/legality.h"
#include "model/text.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace tensai::gui {
namespace {

struct ModeTile {
    BattleMode mode;
    const char* glyph;
    const char* purpose;
};

constexpr std::array modeTiles{
    ModeTile{BattleMode::Sparring, "robot", QT_TRANSLATE_NOOP("Tr", "Play against the computer.")},
    ModeTile{BattleMode::SharedScreen, "display", QT_TRANSLATE_NOOP("Tr", "Two players take turns to look.")},
    ModeTile{BattleMode::Chat, "chat-dots", QT_TRANSLATE_NOOP("Tr", "Two players paste short messages.")},
    ModeTile{BattleMode::Referee, "clipboard-check",
             QT_TRANSLATE_NOOP("Tr", "You enter both sides' commands.")},
};

QString noteOnTerms(BattleMode mode, bool openSheets, bool invited) {
    switch (mode) {
    case BattleMode::Sparring:
        return openSheets ? Tr::tr("You and your partner know each other's builds. It never sees your choice "
                                   "for the turn.")
                          : Tr::tr("Your partner does not know your builds, nor you its: each learns them as "
                                   "they are used. It never sees your choice for the turn.");
    case BattleMode::SharedScreen:
        return openSheets ? Tr::tr("Both teams are shown in full. Only the choices are hidden.")
                          : Tr::tr("Each player sees of the other's team only what has been used.");
    case BattleMode::Chat:
        return invited ? Tr::tr("You are invited to a battle, and your packs match. Choose your team.")
                       : Tr::tr("One of you invites, and the other pastes the invitation. You need the same "
                                "pack, but no server. Team sheets are open, and there is no undo.");
    default:
        return Tr::tr("You see everything. The log that you copy holds only what both players may know.");
    }
}

/// The team that the user last worked on if it is legal, or else the oldest that is.
std::optional<TeamId> teamToBattleWith(const Context& context) {
    const SavedTeam* current = context.teams.find(context.navigator.currentTeam().value_or(TeamId{}));
    if (current != nullptr && isLegal(context.pack(), current->team))
        return current->id;
    // One house rule can make thousands illegal, and checking them all would hold the window.
    int checksLeft = 100;
    for (const auto& [id, saved] : context.teams.teams()) {
        if (std::ssize(saved.team.members) < teamSize)
            continue;
        if (isLegal(context.pack(), saved.team))
            return id;
        if (--checksLeft == 0)
            break;
    }
    return std::nullopt;
}

} // namespace

NewBattleForm::NewBattleForm(const Context& context)
    : context_(context), modes_(new QButtonGroup(this)), fields_(new QFormLayout),
      teams_{{new TeamSlot(context, "first"), new TeamSlot(context, "second")}},
      players_{{named(new QLineEdit, "firstPlayer", Tr::tr("The first player's name")),
                named(new QLineEdit, "secondPlayer", Tr::tr("The second player's name"))}},
      strength_(named(new QComboBox, "strength", Tr::tr("Your partner's strength"))),
      openSheets_(named(new QCheckBox(Tr::tr("Open team sheets")), "openSheets", Tr::tr("Open team sheets"))),
      seed_(named(new QLineEdit, "seed", Tr::tr("Seed"))),
      note_(named((new Label({}, TextStyle::Body, Tone::Muted))->wrapped(), "battleTermsNote", {})),
      paste_(button("pasteInvitation", Tr::tr("Paste an invitation"), "box-arrow-in-down")),
      start_(primaryButton("startBattle", {}, "play-fill")) {
    for (const Strength strength : every<Strength>)
        strength_->addItem(labelOf(strength));
    for (const Side side : every<Side>) {
        players_[side]->setPlaceholderText(defaultPlayers()[side]);
        players_[side]->setMaxLength(maxNameLength);
    }
    seed_->setPlaceholderText(Tr::tr("Optional: the same number repeats a battle"));
    start_->setMinimumSize(190, 40);
    start_->setAutoDefault(true);
    fields_->setSpacing(gap);
    fields_->addRow(Tr::tr("Players"), holding(row({players_[Side::First], players_[Side::Second]})));
    fields_->addRow(new Label, teams_[Side::First]);
    fields_->addRow(new Label, teams_[Side::Second]);
    fields_->addRow(Tr::tr("Strength"), strength_);
    fields_->addRow(Tr::tr("Seed"), seed_);
    fields_->addRow(QString(), openSheets_);
    setLayout(column({new Label(Tr::tr("New battle"), TextStyle::Title), makeModeTiles(), fields_, note_,
                      row({start_, paste_, Stretch{}}), Stretch{}},
                     wideGap));
    setFocusProxy(start_);

    connect(modes_, &QButtonGroup::idClicked, this, &NewBattleForm::dropInvitation);
    connect(&context.workspace, &Workspace::packChanged, this, &NewBattleForm::dropInvitation);
    connect(openSheets_, &QCheckBox::toggled, this, &NewBattleForm::refresh);
    connect(start_, &QPushButton::clicked, this, &NewBattleForm::started);
    connect(paste_, &QPushButton::clicked, this, &NewBattleForm::pasteAsked);
    refresh();
}

void NewBattleForm::offer(const ChatMessage& invitation) {
    invitation_ = invitation;
    modes_->button(static_cast<int>(BattleMode::Chat))->setChecked(true);
    refresh();
}

void NewBattleForm::dropInvitation() {
    invitation_.reset();
    refresh();
}

BattleRecord NewBattleForm::record() const {
    const PackPtr& pack = context_.workspace.pack();
    if (mode() == BattleMode::Chat) {
        const Team team = teams_[Side::First]->team(freshSeed());
        return invitation_ ? joinChat(pack, team, *invitation_, freshSalt()) : freshInvitation(pack, team);
    }
    const std::uint64_t drawn = seed();
    BattleRecord record = newBattleRecord(
        mode(), *pack, {{teams_[Side::First]->team(~drawn), teams_[Side::Second]->team(drawn)}});
    record.seed = drawn;
    record.openSheets = openSheets_->isChecked();
    if (mode() == BattleMode::Sparring) {
        setStrength(record, static_cast<Strength>(strength_->currentIndex()));
        return record;
    }
    for (const Side side : every<Side>) {
        if (QString name = players_[side]->text().simplified(); !name.removeIf(isControl).isEmpty())
            record.players[side] = name;
    }
    return record;
}

void NewBattleForm::showEvent(QShowEvent* /*event*/) {
    if (!teams_[Side::First]->isChosen())
        teams_[Side::First]->setTeam(teamToBattleWith(context_));
}

QLayout* NewBattleForm::makeModeTiles() {
    auto* grid = new QGridLayout;
    grid->setSpacing(gap);
    for (const ModeTile& entry : modeTiles) {
        auto* tile = new TileButton(keyOf(entry.mode) + "Mode",
                                    {.title = labelOf(entry.mode),
                                     .lines = {{{Tr::tr(entry.purpose), TextStyle::Small, Tone::Muted}}},
                                     .emblem = glyph(entry.glyph, Tone::Accent)});
        tile->setEmblemSize(32);
        tile->setFixedHeight(64);
        tile->setCheckable(true);
        tile->setChecked(entry.mode == BattleMode::Sparring);
        modes_->addButton(tile, static_cast<int>(entry.mode));
        grid->addWidget(tile, grid->count() / 2, grid->count() % 2);
    }
    return grid;
}

BattleMode NewBattleForm::mode() const {
    return static_cast<BattleMode>(modes_->checkedId());
}

std::uint64_t NewBattleForm::seed() const {
    const QString text = seed_->text().trimmed();
    if (text.isEmpty() || mode() != BattleMode::Sparring)
        return freshSeed();
    bool isNumber = false;
    const std::uint64_t number = text.toULongLong(&isNumber);
    if (!isNumber)
        throw Error(Tr::tr("The seed must be a whole number from 0 up, or be left empty."));
    return number;
}

void NewBattleForm::refresh() {
    const bool sparring = mode() == BattleMode::Sparring;
    const bool chat = mode() == BattleMode::Chat;
    const bool shared = mode() == BattleMode::SharedScreen;
    const PerSide<QString> titles = sparring || chat
                                        ? PerSide<QString>{{Tr::tr("Your team"), Tr::tr("Opponent")}}
                                        : PerSide<QString>{{Tr::tr("First team"), Tr::tr("Second team")}};
    for (const Side side : every<Side>) {
        qobject_cast<QLabel*>(fields_->labelForField(teams_[side]))->setText(titles[side]);
        teams_[side]->setAccessibleName(titles[side]);
        teams_[side]->setSecret(shared && !openSheets_->isChecked());
    }
    fields_->setRowVisible(players_[Side::First]->parentWidget(), !sparring && !chat);
    fields_->setRowVisible(teams_[Side::Second], !chat);
    fields_->setRowVisible(strength_, sparring);
    fields_->setRowVisible(seed_, sparring);
    fields_->setRowVisible(openSheets_, sparring || shared);
    note_->setText(noteOnTerms(mode(), openSheets_->isChecked(), invitation_.has_value()));
    note_->setTone(invitation_ ? Tone::Good : Tone::Muted);
    paste_->setVisible(chat && !invitation_);
    start_->setText(!chat         ? Tr::tr("Start the battle")
                    : invitation_ ? Tr::tr("Accept the invitation")
                                  : Tr::tr("Invite someone"));
}

} // namespace tensai::gui
