#include "app/gui/teams/export_menu.h"

#include "app/core/files.h"
#include "app/gui/builder/choice_look.h"
#include "app/gui/teams/team_card.h"
#include "app/gui/widgets/dialogs.h"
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

void copyTeamText(const Context& context, const std::vector<Team>& teams) {
    context.navigator.copy(writeTeamText(context.pack(), teams),
                           counted(std::ssize(teams), Tr::tr("The team is copied as text."),
                                   Tr::tr("%1 teams are copied as text.")));
}

ExportMenu::ExportMenu(const Context& context, QWidget* parent) : QMenu(parent), context_(context) {
    addItem("exportCode", Tr::tr("Copy the code"), [this] { copyTeamCode(context_, team()); });
    addItem("exportText", Tr::tr("Copy as text"), [this] { copyTeamText(context_, {team()}); });
    addItem("exportPicture", Tr::tr("Copy as a picture"), [this] {
        QGuiApplication::clipboard()->setImage(teamCard(context_.teams.pack(), team()));
        context_.navigator.notify(Tr::tr("The team card is copied."));
    });
    addSeparator();
    addItem("saveCode", Tr::tr("Save the code…"), [this] {
        saveText(fill(Tr::tr("%1 code"), nameOf(team())), writeTeamCode(context_.pack(), team()) + u'\n');
    });
    addItem("saveText", Tr::tr("Save as text…"),
            [this] { saveText(nameOf(team()), writeTeamText(context_.pack(), {&team(), 1})); });
    addItem("savePicture", Tr::tr("Save as a picture…"), [this] { savePicture(); });
    addSeparator();
    addItem("exportAll", Tr::tr("Copy all teams as text"), [this] {
        writeAllTeams([this](const QString& text) {
            context_.navigator.copy(text, Tr::tr("All teams are copied as text."));
        });
    });
    addItem("saveAll", Tr::tr("Save all teams as text…"), [this] {
        writeAllTeams([this](const QString& text) { saveText(Tr::tr("Tensai teams"), text); });
    });
}

const Team& ExportMenu::team() const {
    return context_.teams.find(*context_.navigator.currentTeam())->team;
}

void ExportMenu::writeAllTeams(const std::function<void(const QString&)>& written) {
    std::vector<Team> teams;
    for (const auto& [id, saved] : context_.teams.teams())
        teams.push_back(saved.team);
    writing_.start([written, pack = context_.teams.pack(), teams = std::move(teams)](const Job::Run& run) {
        run.post([written, text = writeTeamText(*pack, teams)] { written(text); });
    });
}

void ExportMenu::addItem(const char* objectName, const QString& text, const std::function<void()>& chosen) {
    addAction(text, this, [this, chosen] {
        // Another program may have deleted the last team while the menu was open.
        if (context_.navigator.currentTeam())
            chosen();
    })->setObjectName(objectName);
}

void ExportMenu::save(const QString& suggestedName, const QString& filter, const QByteArray& content) {
    askFileToSave(parentWidget(), Tr::tr("Export"), filter, suggestedName,
                  [this, content](const QString& path) {
                      writeFile(path, content);
                      context_.navigator.notify(fill(Tr::tr("Saved as %1."), path));
                  });
}

void ExportMenu::saveText(const QString& name, const QString& text) {
    save(name + ".txt", Tr::tr("Text (*.txt)"), text.toUtf8());
}

void ExportMenu::savePicture() {
    QBuffer png;
    teamCard(context_.teams.pack(), team()).save(&png, "PNG");
    save(nameOf(team()) + ".png", Tr::tr("Pictures (*.png)"), png.data());
}

} // namespace tensai::gui
