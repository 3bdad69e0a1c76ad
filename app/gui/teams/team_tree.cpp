#include "app/gui/teams/team_tree.h"

#include "app/gui/builder/team_rows.h"
#include "app/gui/widgets/prose.h"
#include "model/text.h"

#include <QPainter>
#include <QScrollBar>

namespace tensai::gui {

TeamTree::TeamTree(const Context& context)
    : context_(context), rows_(context.teams, TeamListModel::Scope::AllTeams) {
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setIndentation(0);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setExpandsOnDoubleClick(false);
    setItemDelegate(new TeamRows(rows_, this));
    // Ahead of the view's own connection, which forgets the order of the rows.
    connect(&rows_, &QAbstractItemModel::modelAboutToBeReset, this, &TeamTree::beforeReset);
    setModel(&rows_);

    connect(&rows_, &QAbstractItemModel::modelReset, this, &TeamTree::afterReset);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (rows_.teamAt(index) == nullptr)
            setExpanded(index, !isExpanded(index));
    });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { closedFolders_.insert(rows_.folderAt(index)); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { closedFolders_.remove(rows_.folderAt(index)); });
    afterReset();
}

std::vector<TeamId> TeamTree::chosenTeams() const {
    std::vector<TeamId> ids;
    for (const QModelIndex& index : selectionModel()->selection().indexes()) {
        if (const SavedTeam* saved = rows_.teamAt(index))
            ids.push_back(saved->id);
    }
    std::ranges::sort(ids);
    if (ids.empty() && currentTeamExists())
        ids.push_back(*context_.navigator.currentTeam());
    return ids;
}

std::optional<QString> TeamTree::chosenFolder() const {
    const bool isFolder = currentIndex().isValid() && rows_.teamAt(currentIndex()) == nullptr;
    return isFolder ? std::optional(rows_.folderAt(currentIndex())) : std::nullopt;
}

bool TeamTree::currentTeamExists() const {
    const auto current = context_.navigator.currentTeam();
    return current && context_.teams.find(*current) != nullptr;
}

bool TeamTree::revealCurrentTeam() {
    const QModelIndex index = rows_.indexOf(context_.navigator.currentTeam().value_or(TeamId{}));
    if (!index.isValid())
        return false;
    if (index != currentIndex())
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
    return true;
}

void TeamTree::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (const SavedTeam* saved = rows_.teamAt(current))
        context_.navigator.setCurrentTeam(saved->id);
}

void TeamTree::beforeReset() {
    scrolledTo_ = verticalScrollBar()->value();
    neighbour_.reset();
    if (currentTeamExists())
        return;
    for (const auto step : {&QTreeView::indexBelow, &QTreeView::indexAbove}) {
        for (QModelIndex index = currentIndex(); index.isValid() && !neighbour_;
             index = (this->*step)(index)) {
            if (const SavedTeam* saved = rows_.teamAt(index))
                neighbour_ = saved->id;
        }
    }
}

void TeamTree::afterReset() {
    {
        // What a search opens is closed again after it.
        const QSignalBlocker blocker(this);
        for (int row = 0; row < rows_.folderCount(); ++row) {
            const QModelIndex folder = rows_.index(row, 0);
            setExpanded(folder, rows_.isSearched() || !closedFolders_.contains(rows_.folderAt(folder)));
        }
    }
    if (!currentTeamExists()) {
        const auto& teams = context_.teams.teams();
        const auto newest = teams.empty() ? std::nullopt : std::optional(teams.rbegin()->first);
        context_.navigator.setCurrentTeam(neighbour_ ? neighbour_ : newest);
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolledTo_);
    revealCurrentTeam();
}

void TeamTree::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (rows_.rowCount() == 0 && rows_.isSearched()) {
        QPainter painter(viewport());
        layOutProse({{{Tr::tr("No team fits that search."), TextStyle::Body, Tone::Muted}}}, width() - gap,
                    &painter, {tightGap, gap});
    }
}

} // namespace tensai::gui
