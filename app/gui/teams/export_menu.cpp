#include "app/gui/teams/export_menu.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/teams/team_card.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/errand.h"
#include "model/formats/team_code.h"
#include "model/formats/team_text.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace tensai::gui {

void copyTeamCode(const Context& context, const Team& team) {
    context.navigator.copy(writeTeamCode(context.pack(), team),
                           Tr::tr("The team code is copied. A friend can paste it into their window."));
}

void copyTeamText(const Context& context, QWidget* asker, std::vector<Team> teams) {
    const QString confirmation = counted(std::ssize(teams), Tr::tr("The team is copied as text."),
                                         Tr::tr("%1 teams are copied as text."));
    Errand::run(asker, Tr::tr("Nothing was copied."),
                [context, confirmation, pack = context.teams.pack(), teams = std::move(teams)] {
                    return [context, confirmation, text = writeTeamText(*pack, teams)] {
                        context.navigator.copy(text, confirmation);
                    };
                });
}

ExportMenu::ExportMenu(const Context& context, QWidget* parent) : QMenu(parent), context_(context) {
    addItem("exportCode", Tr::tr("Copy the code"), [this] { copyTeamCode(context_, team()); });
    addItem("exportText", Tr::tr("Copy as text"),
            [this] { copyTeamText(context_, parentWidget(), {team()}); });
    addItem("exportPicture", Tr::tr("Copy as a picture"), [this] {
        QGuiApplication::clipboard()->setImage(teamCard(context_.teams.pack(), team()));
        context_.navigator.notify(Tr::tr("The team card is copied."));
    });
    addSeparator();
    addItem("saveCode", Tr::tr("Save the code…"), [this] {
        save(fill(Tr::tr("%1 code"), nameOf(team())) + ".txt", Tr::tr("Text (*.txt)"),
             [code = writeTeamCode(context_.pack(), team())] { return code.toUtf8() + '\n'; });
    });
    addItem("saveText", Tr::tr("Save as text…"), [this] { saveText(nameOf(team()), {team()}); });
    addItem("savePicture", Tr::tr("Save as a picture…"), [this] { savePicture(); });
    addSeparator();
    addItem("exportAll", Tr::tr("Copy all teams as text"),
            [this] { copyTeamText(context_, parentWidget(), allTeams()); });
    addItem("saveAll", Tr::tr("Save all teams as text…"),
            [this] { saveText(Tr::tr("Tensai teams"), allTeams()); });
}

const Team& ExportMenu::team() const {
    return context_.teams.find(*context_.navigator.currentTeam())->team;
}

std::vector<Team> ExportMenu::allTeams() const {
    std::vector<Team> teams;
    for (const auto& [id, saved] : context_.teams.teams())
        teams.push_back(saved.team);
    return teams;
}

void ExportMenu::addItem(const char* objectName, const QString& text, const std::function<void()>& chosen) {
    addAction(text, this, [this, chosen] {
        // Another program may have deleted the last team while the menu was open.
        if (context_.navigator.currentTeam())
            chosen();
    })->setObjectName(objectName);
}

void ExportMenu::save(const QString& suggestedName, const QString& filter,
                      std::function<QByteArray()> content) {
    askFileToSave(parentWidget(), Tr::tr("Export"), filter, suggestedName, std::move(content),
                  context_.navigator.tellingOfFile());
}

void ExportMenu::saveText(const QString& name, std::vector<Team> teams) {
    save(name + ".txt", Tr::tr("Text (*.txt)"),
         [pack = context_.teams.pack(), shared = std::make_shared<const std::vector<Team>>(std::move(
                                            teams))] { return writeTeamText(*pack, *shared).toUtf8(); });
}

void ExportMenu::savePicture() {
    save(nameOf(team()) + ".png", Tr::tr("Pictures (*.png)"),
         [card = teamCard(context_.teams.pack(), team())] {
             QBuffer png;
             card.save(&png, "PNG");
             return png.data();
         });
}

} // namespace tensai::gui
