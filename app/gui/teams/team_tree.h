#pragma once

#include "app/gui/builder/team_list_model.h"
#include "app/gui/shell/page.h"

#include <QTreeView>

namespace tensai::gui {

/// The list of saved teams. Its current row and the navigator's current team follow each other, and there
/// is a current team whenever there is any.
class TeamTree : public QTreeView {
    Q_OBJECT

public:
    explicit TeamTree(const Context& context);

    TeamListModel& rows() { return rows_; }

    /// The selected teams, oldest first, or else the current one.
    std::vector<TeamId> chosenTeams() const;

    /// The selected row, if it is a folder's.
    std::optional<QString> chosenFolder() const;

    /// Selects the current team, opening its folder. Returns false if the search hides it.
    bool revealCurrentTeam();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void beforeReset();
    void afterReset();
    bool currentTeamExists() const;

    const Context& context_;
    TeamListModel rows_;
    QSet<QString> closedFolders_;
    std::optional<TeamId> neighbour_; ///< Takes over if the current team is removed.
    int scrolledTo_ = 0;
};

} // namespace tensai::gui
