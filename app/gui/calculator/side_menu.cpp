#include "app/gui/calculator/side_menu.h"

#include "app/gui/builder/popups.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "model/error.h"
#include "model/formats/team_text.h"
#include "model/text.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tensai::gui {

void putOnSide(CalculationDocument& document, Side side, const Team& team, std::optional<TeamId> id) {
    document.edit(side == Side::First ? Tr::tr("change your side") : Tr::tr("change their side"),
                  [&](Worksheet& sheet) { sheet.setTeam(*document.pack(), side, team, id); });
}

Team pastedTeam(const Context& context, const QString& text) {
    TeamsRead read = readTeams(context.pack(), text);
    const auto first =
        std::ranges::find_if(read.teams, [](const Team& team) { return !team.members.empty(); });
    if (first == read.teams.end())
        throw Error(Tr::tr("That team has no members."));
    if (read.teams.size() > 1)
        read.notes << fill(Tr::tr("The text holds %1 teams, and a side takes only one."), read.teams.size());
    if (!read.notes.isEmpty())
        context.navigator.notify(read.notes.join(' '), Tone::Warning);
    return *first;
}

SideMenu::SideMenu(const Context& context, CalculationDocument& document, Side side,
                   const QString& namePrefix, QWidget* parent)
    : QMenu(parent), context_(context), document_(document), side_(side) {
    const auto add = [&](const char* name, const QString& text, auto chosen) {
        QAction* action = addAction(text, this, chosen);
        action->setObjectName(namePrefix + name);
        return action;
    };
    add("PasteTeam", Tr::tr("Paste a team code or team text"), &SideMenu::pasteTeam);
    add("PickCreature", Tr::tr("Pick a single creature…"), &SideMenu::pickCreature);
    keepActive_ = add("KeepActive", Tr::tr("Keep only the active creature"), &SideMenu::keepActive);
    addSeparator();
    saveBuild_ = add("SaveBuild", {}, &SideMenu::saveBuild);
    add("SaveTeam", Tr::tr("Save this side as a new team"), &SideMenu::saveTeam);
    showTeam_ = add("ShowTeam", Tr::tr("Show the saved team"),
                    [this] { context_.navigator.go(request::ShowTeam{*roster().team}); });
    connect(this, &QMenu::aboutToShow, this, &SideMenu::refresh);
}

const SavedTeam* SideMenu::savedTeam() const {
    return roster().team ? context_.teams.find(*roster().team) : nullptr;
}

void SideMenu::refresh() {
    const SavedTeam* saved = savedTeam();
    const auto changed =
        saved != nullptr ? withBuildSavedBack(saved->team, roster(), active()) : std::nullopt;
    saveBuild_->setText(plainButtonText(fill(Tr::tr("Save the build of %1 back to its team"),
                                             document_.scene()->naming.member(side_, active()))));
    saveBuild_->setEnabled(changed && changed != saved->team);
    showTeam_->setEnabled(saved != nullptr);
    keepActive_->setEnabled(roster().members.size() > 1);
}

void SideMenu::pasteTeam() {
    attempt(parentWidget(), Tr::tr("Nothing was pasted."), [this] {
        putOnSide(document_, side_, pastedTeam(context_, QGuiApplication::clipboard()->text()));
    });
}

void SideMenu::pickCreature() {
    popUpPicker(*parentWidget(), {document_.pack()}, BuildField::Creature,
                [this](const Member& member) { putOnSide(document_, side_, {.members = {member}}); });
}

void SideMenu::keepActive() {
    document_.edit(Tr::tr("keep only the active creature"), [this](Worksheet& sheet) {
        while (sheet.party(side_).members.size() > 1)
            sheet.removeMember(side_, sheet.party(side_).active == 0 ? 1 : 0);
    });
}

void SideMenu::saveBuild() {
    const SavedTeam saved = *savedTeam();
    const Team changed = *withBuildSavedBack(saved.team, roster(), active());
    const QString name = document_.scene()->naming.member(side_, active());
    context_.teams.edit(saved.id, changed, fill(Tr::tr("save the build of %1"), name));
    context_.workspace.queue().afterSaving(this, [this, name, team = saved.team.name] {
        context_.navigator.notify(fill(Tr::tr("Saved the build of %1 to %2."), name, quoted(team)));
    });
}

void SideMenu::saveTeam() {
    const Team team{roster().name.isEmpty() ? Tr::tr("From the calculator")
                                            : fill(Tr::tr("%1 (variant)"), roster().name),
                    roster().members};
    const auto tie = [this, team](const std::vector<TeamId>& added) {
        if (document_.scene() != nullptr && roster().members == team.members) {
            document_.edit(Tr::tr("tie a side to its new team"),
                           [&](Worksheet& sheet) { sheet.rosters[side_].team = added.front(); });
        }
        context_.navigator.notify(fill(Tr::tr("Saved as %1."), quoted(team.name)));
    };
    context_.teams.add({team}, {}, Tr::tr("save a side as a team"),
                       {this, tie, showingError(parentWidget(), Tr::tr("The team was not added."))});
}

} // namespace tensai::gui
