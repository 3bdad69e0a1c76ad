#include "app/gui/teams/team_shelf.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/teams/export_menu.h"
#include "app/gui/teams/team_tree.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/error.h"

#include <QShortcut>

#include <set>

namespace tensai::gui {
namespace {

QToolButton* buttonFor(QAction* action) {
    auto* made = named(new QToolButton, "", action->text());
    made->setObjectName(action->objectName() + "Button");
    made->setDefaultAction(action);
    made->setAutoRaise(true);
    return made;
}

} // namespace

TeamShelf::TeamShelf(const Context& context)
    : context_(context), search_(searchBox("teamSearch", Tr::tr("Search teams"))),
      tree_(named(new TeamTree(context), "teamList", Tr::tr("Saved teams"))),
      count_(new Label({}, TextStyle::Small, Tone::Muted)),
      hidden_(new Label({}, TextStyle::Small, Tone::Warning)) {
    addCommands();
    QPushButton* newTeam = primaryButton("newTeam", Tr::tr("New team"), "plus-lg");
    newTeam->setShortcut(QKeySequence::New);
    newTeam->setToolTip(Tr::tr("Start an empty team (Ctrl+N)"));
    QPushButton* import = button("importTeamsButton", Tr::tr("Import"));
    import->setToolTip(
        Tr::tr("Add teams from text, codes or a file. You can also paste or drop them anywhere."));
    search_->setToolTip(Tr::tr("Finds a name, a folder, or anything that a member is or holds (Ctrl+F)"));
    count_->setObjectName("teamCount");
    hidden_->setObjectName("hiddenTeams");
    setLayout(column(
        {row({{newTeam, 1}, import}, tightGap),
         search_,
         {tree_, 1},
         hidden_->wrapped(),
         row({{count_->elided(), 1}, buttonFor(newFolder_), buttonFor(duplicate_), buttonFor(delete_)}, 0)},
        tightGap + 2));
    layout()->setContentsMargins(gap, gap, gap, tightGap);

    connect(newTeam, &QPushButton::clicked, this, &TeamShelf::addNewTeam);
    connect(import, &QPushButton::clicked, this, &TeamShelf::importAsked);
    connect(search_, &QLineEdit::textChanged, &tree_->rows(), &TeamListModel::search);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        if (const SavedTeam* first = tree_->rows().teamAt(tree_->rows().firstTeam())) {
            showTeam(first->id);
            tree_->setFocus();
        }
    });
    new QShortcut(QKeySequence::Find, this, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Cancel, search_, search_, &QLineEdit::clear, Qt::WidgetShortcut);
    new QShortcut(Qt::Key_Return, tree_, this, &TeamShelf::teamEntered, Qt::WidgetShortcut);

    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(tree_->viewport()->mapToGlobal(position));
    });
    connect(&tree_->rows(), &TeamListModel::droppedInFolder, &context.teams, &TeamsDocument::moveToFolder,
            Qt::QueuedConnection); // The view is still using the rows that this resets.
    connect(&tree_->rows(), &QAbstractItemModel::modelReset, this, &TeamShelf::showCounts);
    connect(&context.navigator, &Navigator::currentTeamChanged, tree_, &TeamTree::revealCurrentTeam);
    showCounts();
}

QAction* TeamShelf::addCommand(const char* objectName, const QString& text, const QString& glyphName,
                               const QKeySequence& keys, const std::function<void()>& run) {
    QAction* action = tree_->addAction(glyph(glyphName), text, keys, this, run);
    action->setObjectName(objectName);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

void TeamShelf::addCommands() {
    duplicate_ = addCommand("duplicateTeam", Tr::tr("Duplicate"), "files", Qt::CTRL | Qt::Key_D,
                            [this] { duplicate(); });
    duplicate_->setShortcutContext(Qt::WindowShortcut);
    newFolder_ = addCommand("newFolder", Tr::tr("Move to a new folder…"), "folder-plus", {},
                            [this] { askForFolder(Tr::tr("New folder"), {}, tree_->chosenTeams()); });
    delete_ = addCommand("deleteTeam", Tr::tr("Delete"), "trash", QKeySequence::Delete, [this] {
        const auto folder = tree_->chosenFolder();
        const bool onlyFolder = folder && tree_->selectionModel()->selectedIndexes().size() == 1;
        remove(onlyFolder ? teamsIn(*folder) : tree_->chosenTeams());
    });
    copy_ = addCommand("copyTeams", Tr::tr("Copy as text"), "clipboard", QKeySequence::Copy, [this] {
        const auto folder = tree_->chosenFolder();
        std::vector<Team> teams;
        for (const TeamId id : folder ? teamsIn(*folder) : tree_->chosenTeams())
            teams.push_back(context_.teams.find(id)->team);
        copyTeamText(context_, this, std::move(teams));
    });
}

void TeamShelf::fillMenu(QMenu& menu) {
    if (const auto folder = tree_->chosenFolder()) {
        fillFolderMenu(menu, *folder);
        return;
    }
    menu.addActions({duplicate_, copy_});
    menu.addSeparator();
    std::set<QString> folders;
    for (const auto& [id, saved] : context_.teams.teams())
        folders.insert(saved.folder);
    const std::vector<TeamId> ids = tree_->chosenTeams();
    const auto addTarget = [&](const QString& text, const QString& folder) {
        const auto isElsewhere = [&](TeamId id) { return context_.teams.find(id)->folder != folder; };
        if (std::ranges::any_of(ids, isElsewhere)) {
            menu.addAction(plainButtonText(text), this,
                           [=, this] { context_.teams.moveToFolder(ids, folder); })
                ->setObjectName("moveTo" + folder);
        }
    };
    for (const QString& folder : folders) {
        if (!folder.isEmpty())
            addTarget(fill(Tr::tr("Move to %1"), quoted(folder)), folder);
    }
    menu.addAction(newFolder_);
    addTarget(Tr::tr("Take out of its folder"), {});
    menu.addSeparator();
    menu.addAction(delete_);
}

void TeamShelf::fillFolderMenu(QMenu& menu, const QString& folder) {
    const std::vector<TeamId> ids = teamsIn(folder);
    menu.addAction(Tr::tr("Rename the folder…"), this,
                   [=, this] { askForFolder(Tr::tr("Rename the folder"), folder, ids); })
        ->setObjectName("renameFolder");
    menu.addAction(copy_);
    menu.addAction(Tr::tr("Remove the folder, but keep its teams"), this,
                   [=, this] { context_.teams.moveToFolder(ids, {}); })
        ->setObjectName("removeFolder");
    menu.addSeparator();
    menu.addAction(delete_);
}

void TeamShelf::showCounts() {
    const auto total = std::ssize(context_.teams.teams());
    count_->setText(tree_->rows().isSearched() ? fill(Tr::tr("%1 of %2"), tree_->rows().teamCount(), total)
                                               : counted(total, Tr::tr("1 team"), Tr::tr("%1 teams")));
    for (QAction* action : tree_->actions())
        action->setEnabled(total > 0);
    const int hidden = context_.teams.teamsOfOtherPacks();
    hidden_->setText(counted(
        hidden, Tr::tr("1 team belongs to another pack. Choose that pack in the Pack menu to see it."),
        Tr::tr("%1 teams belong to other packs. Choose their pack in the Pack menu to see them.")));
    hidden_->setVisible(hidden > 0);
}

void TeamShelf::showTeam(TeamId id) {
    context_.navigator.setCurrentTeam(id);
    if (!tree_->revealCurrentTeam())
        search_->clear();
}

void TeamShelf::addNewTeam() {
    const Team team{.name = unusedName(Tr::tr("New team"))};
    context_.teams.add({team}, tree_->chosenFolder().value_or(QString()), Tr::tr("New team"),
                       {this, [this](const std::vector<TeamId>&) { emit newTeamAdded(); },
                        showingError(this, Tr::tr("The team was not added."))});
}

void TeamShelf::duplicate() {
    const SavedTeam& original = *context_.teams.find(*context_.navigator.currentTeam());
    const Team copy{unusedName(fill(Tr::tr("%1 copy"), nameOf(original.team))), original.team.members};
    context_.teams.add({copy}, original.folder, Tr::tr("Duplicate team"),
                       {this, {}, showingError(this, Tr::tr("The team was not added."))});
}

void TeamShelf::remove(const std::vector<TeamId>& ids) {
    const QString name = quoted(nameOf(context_.teams.find(ids.front())->team));
    context_.teams.remove(ids);
    context_.navigator.notify(counted(std::ssize(ids),
                                      fill(Tr::tr("%1 is deleted. Ctrl+Z brings it back."), name),
                                      Tr::tr("%1 teams are deleted. Ctrl+Z brings them back.")),
                              Tone::Plain);
}

void TeamShelf::askForFolder(const QString& title, const QString& name, const std::vector<TeamId>& ids) {
    askText(this, title, Tr::tr("The folder’s name:"), name, [this, ids](const QString& entered) {
        if (entered.simplified().isEmpty())
            throw Error(Tr::tr("A folder needs a name."));
        context_.teams.moveToFolder(ids, entered.simplified());
    });
}

std::vector<TeamId> TeamShelf::teamsIn(const QString& folder) const {
    std::vector<TeamId> ids;
    for (const auto& [id, saved] : context_.teams.teams()) {
        if (saved.folder == folder)
            ids.push_back(id);
    }
    return ids;
}

QString TeamShelf::unusedName(const QString& wanted) const {
    QSet<QString> taken;
    for (const auto& [id, saved] : context_.teams.teams())
        taken.insert(saved.team.name);
    QString name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = fill(Tr::tr("%1 %2"), wanted, number);
    return name;
}

} // namespace tensai::gui
