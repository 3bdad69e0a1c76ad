#pragma once

#include "app/gui/shell/page.h"
#include "app/gui/widgets/card.h"

class QLineEdit;
class QMenu;

namespace tensai::gui {

class Label;
class TeamTree;

/// The left of the Teams page: every saved team, and what is done to whole teams and to folders.
class TeamShelf : public Card {
    Q_OBJECT

public:
    explicit TeamShelf(const Context& context);

    /// Makes a team the current one and shows its row, ending a search that hides it.
    void showTeam(TeamId id);

    void addNewTeam();

signals:
    void newTeamAdded();
    void importAsked();

    /// By Enter on its row.
    void teamEntered();

private:
    QAction* addCommand(const char* objectName, const QString& text, const QString& glyphName,
                        const QKeySequence& keys, const std::function<void()>& run);
    void addCommands();
    void fillMenu(QMenu& menu);
    void fillFolderMenu(QMenu& menu, const QString& folder);
    void showCounts();

    void duplicate();
    void remove(const std::vector<TeamId>& ids);
    void askForFolder(const QString& title, const QString& name, const std::vector<TeamId>& ids);
    std::vector<TeamId> teamsIn(const QString& folder) const;
    QString unusedName(const QString& wanted) const;

    const Context& context_;
    QLineEdit* search_;
    TeamTree* tree_;
    Label* count_;
    Label* hidden_;
    QAction* duplicate_ = nullptr;
    QAction* newFolder_ = nullptr;
    QAction* delete_ = nullptr;
    QAction* copy_ = nullptr;
};

} // namespace tensai::gui
