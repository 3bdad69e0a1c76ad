#include "app/gui/battle/team_slot.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/builder/popups.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/tile_button.h"
#include "calc/battle/sparring.h"
#include "model/legality.h"
#include "model/text.h"

namespace tensai::gui {

TeamSlot::TeamSlot(const Context& context, const QString& namePrefix)
    : context_(context), tile_(new TileButton(namePrefix + "Team", {})) {
    QToolButton* surprise = glyphButton("", Tr::tr("Use a surprise team"), "dice-5");
    surprise->setObjectName(namePrefix + "Surprise");
    tile_->setFixedHeight(52);
    setLayout(row({{tile_, 1}, surprise}, tightGap));
    const auto choose = [this](std::optional<TeamId> team) {
        chosen_ = true;
        setTeam(team);
    };
    connect(tile_, &TileButton::clicked, this,
            [this, choose] { popUpTeamChooser(*tile_, context_.teams, choose); });
    connect(surprise, &QToolButton::clicked, this, [choose] { choose(std::nullopt); });
    connect(&context.teams, &TeamsDocument::teamsChanged, this, &TeamSlot::refresh);
    connect(&context.teams, &TeamsDocument::teamsRemoved, this, &TeamSlot::refresh);
    connect(&context.teams, &TeamsDocument::teamsAdded, this, &TeamSlot::refresh);
    connect(&context.teams, &TeamsDocument::reloaded, this, &TeamSlot::refresh);
    refresh();
}

void TeamSlot::setTeam(std::optional<TeamId> team) {
    team_ = team;
    refresh();
}

void TeamSlot::setSecret(bool secret) {
    secret_ = secret;
    refresh();
}

Team TeamSlot::team(std::uint64_t seed) const {
    return saved() != nullptr ? saved()->team : surpriseTeam(context_.pack(), seed);
}

const SavedTeam* TeamSlot::saved() const {
    return team_ ? context_.teams.find(*team_) : nullptr;
}

void TeamSlot::refresh() {
    TileButton::Look look{.title = Tr::tr("A surprise team"), .tooltip = Tr::tr("Choose a saved team")};
    TextRun note{Tr::tr("Drawn at random, in ready-made builds. Click to choose a saved team."),
                 TextStyle::Small, Tone::Muted};
    look.badges.assign(teamSize, artIcon("creatures/unknown"));
    if (saved() != nullptr) {
        const Team& team = saved()->team;
        look.title = nameOf(team);
        note.text = Tr::tr("Click to choose another.");
        if (!isLegal(context_.pack(), team))
            note = {Tr::tr("This team is unfinished or not legal."), TextStyle::Small, Tone::Warning};
        look.badges.resize(team.members.size());
        for (std::size_t place = 0; place < team.members.size() && !secret_; ++place)
            look.badges[place] = iconOf(context_.pack().creatures[team.members[place].creature]);
    }
    look.lines = {{note}};
    tile_->setLook(look);
}

} // namespace tensai::gui
