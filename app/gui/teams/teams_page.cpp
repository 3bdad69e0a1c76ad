#include "app/gui/teams/teams_page.h"

#include "app/gui/teams/import_dialog.h"
#include "app/gui/teams/team_editor.h"
#include "app/gui/teams/team_shelf.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

namespace tensai::gui {

TeamsPage::TeamsPage(const Context& context) : context_(context), shelf_(new TeamShelf(context)) {
    setLayout(row({shelf_}));
    connect(shelf_, &TeamShelf::importAsked, this, [this] { offerImport({}); });
    for (const auto signal : {&TeamShelf::newTeamAdded, &TeamShelf::teamEntered}) {
        connect(shelf_, signal, this, [this] {
            if (context_.navigator.currentTeam())
                editor_->startPicking();
        });
    }
    connect(&context.navigator, &Navigator::currentTeamChanged, this, &TeamsPage::showCurrentTeam);
    connect(&context.teams, &TeamsDocument::reloaded, this, &TeamsPage::showCurrentTeam);
    connect(&context.teams, &TeamsDocument::teamsAdded, this, &TeamsPage::follow);
    connect(&context.teams, &TeamsDocument::teamsChanged, this, &TeamsPage::follow);
    showCurrentTeam();
}

void TeamsPage::open(const Request& request) {
    if (const auto* import = std::get_if<request::ImportTeams>(&request))
        offerImport(import->text);
    const auto* wanted = std::get_if<request::ShowTeam>(&request);
    if (wanted != nullptr && context_.teams.find(wanted->team) != nullptr) {
        shelf_->showTeam(wanted->team);
        editor_->showMember(wanted->member);
    }
}

void TeamsPage::resizeEvent(QResizeEvent* /*event*/) {
    shelf_->setFixedWidth(std::clamp(width() / 7, 200, 260));
}

// Whatever is added or changed, by undo too, comes into view.
void TeamsPage::follow(const std::vector<TeamId>& touched) {
    if (std::ranges::find(touched, context_.navigator.currentTeam()) == touched.end())
        shelf_->showTeam(touched.back());
    showCurrentTeam();
}

void TeamsPage::showCurrentTeam() {
    const SavedTeam* saved = context_.teams.find(context_.navigator.currentTeam().value_or(TeamId{}));
    auto* parts = static_cast<QBoxLayout*>(layout());
    if (saved != nullptr && editor_ == nullptr)
        parts->addWidget(editor_ = new TeamEditor(context_), 1);
    if (saved == nullptr && welcome_ == nullptr)
        parts->addWidget(welcome_ = makeWelcome(), 1);
    if (saved != nullptr)
        editor_->showTeam(*saved);
    if (welcome_ != nullptr)
        welcome_->setVisible(saved == nullptr);
    if (editor_ != nullptr)
        editor_->setVisible(saved != nullptr);
}

void TeamsPage::offerImport(const QString& text) {
    present(new ImportDialog(context_, text, window()));
}

QWidget* TeamsPage::makeWelcome() {
    auto* title = new Label(Tr::tr("No teams here yet"), TextStyle::Title);
    auto* advice =
        new Label(Tr::tr("A team is six different creatures, each with a sign, three moves, a weapon "
                         "and a trinket.\nStart one, or paste a friend’s team code with Ctrl+V."),
                  TextStyle::Body, Tone::Muted);
    title->setAlignment(Qt::AlignCenter);
    advice->setAlignment(Qt::AlignCenter);
    QPushButton* start = primaryButton("firstTeam", Tr::tr("Build a team"), "plus-lg");
    connect(start, &QPushButton::clicked, shelf_, &TeamShelf::addNewTeam);
    return named(
        new Card(column({Stretch{}, title, advice->wrapped(), row({Stretch{}, start, Stretch{}}), Stretch{}},
                        wideGap)),
        "noTeams", title->text());
}

} // namespace tensai::gui
