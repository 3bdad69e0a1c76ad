#pragma once

#include "app/gui/documents/teams_document.h"

#include <QAbstractItemModel>

namespace tensai::gui {

/// The saved teams that a search finds: folders by name, then the teams outside any, newest first.
/// It resets whenever its rows change, and a folder lasts only as long as it has a team.
class TeamListModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { AllTeams, TeamsWithMembers };

    TeamListModel(const TeamsDocument& teams, Scope scope, QObject* parent = nullptr);

    const Pack& pack() const { return *teams_.pack(); }
    void search(const QString& typed);
    bool isSearched() const { return !typed_.isEmpty(); }
    qsizetype teamCount() const;

    /// They are the first rows.
    int folderCount() const { return static_cast<int>(folders_.size()); }

    /// Null for a folder.
    const SavedTeam* teamAt(const QModelIndex& index) const;
    /// A folder's name, or that of the folder which holds a team.
    QString folderAt(const QModelIndex& index) const;

    /// Invalid if the search does not find it.
    QModelIndex indexOf(TeamId id) const;
    QModelIndex firstTeam() const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    void droppedInFolder(const std::vector<tensai::TeamId>& ids, const QString& folder);

private:
    struct Folder {
        QString name;
        std::vector<TeamId> teams;
    };

    void rebuild();
    void refresh(const std::vector<TeamId>& ids);
    bool isFolder(const QModelIndex& index) const;

    const TeamsDocument& teams_;
    Scope scope_;
    QString typed_;
    std::vector<Folder> folders_;
    std::vector<TeamId> loose_;
};

} // namespace tensai::gui
