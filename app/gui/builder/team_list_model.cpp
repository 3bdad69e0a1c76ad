#include "app/gui/builder/team_list_model.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/widgets/label.h"
#include "model/search.h"

#include <QMimeData>

namespace tensai::gui {
namespace {

/// An index's internal id is the row of its folder, or this.
constexpr quintptr outsideFolders = ~quintptr{0};

/// Teams being dragged. Ids mean nothing to another program, so they never leave this one.
class DraggedTeams : public QMimeData {
public:
    std::vector<TeamId> ids;
};

/// `ids` is newest first.
int rowOf(const std::vector<TeamId>& ids, TeamId id) {
    const auto found = std::ranges::lower_bound(ids, id, std::greater{});
    return found != ids.end() && *found == id ? static_cast<int>(found - ids.begin()) : -1;
}

} // namespace

TeamListModel::TeamListModel(const TeamsDocument& teams, Scope scope, QObject* parent)
    : QAbstractItemModel(parent), teams_(teams), scope_(scope) {
    connect(&teams, &TeamsDocument::teamsAdded, this, &TeamListModel::rebuild);
    connect(&teams, &TeamsDocument::teamsRemoved, this, &TeamListModel::rebuild);
    connect(&teams, &TeamsDocument::reloaded, this, &TeamListModel::rebuild);
    connect(&teams, &TeamsDocument::teamsChanged, this, &TeamListModel::refresh);
    rebuild();
}

void TeamListModel::search(const QString& typed) {
    typed_ = typed;
    rebuild();
}

void TeamListModel::rebuild() {
    beginResetModel();
    TextSearch search(pack(), typed_);
    QHash<QString, std::vector<TeamId>> filed;
    for (const auto& [id, saved] : teams_.teams()) {
        if ((scope_ == Scope::AllTeams || !saved.team.members.empty()) &&
            search.finds(saved.team, saved.folder))
            filed[saved.folder].push_back(id);
    }
    for (std::vector<TeamId>& ids : filed)
        std::ranges::reverse(ids);
    loose_ = filed.take({});
    folders_.clear();
    for (auto [name, ids] : filed.asKeyValueRange())
        folders_.push_back({name, std::move(ids)});
    std::ranges::sort(folders_, [](const Folder& one, const Folder& other) {
        const int order = one.name.compare(other.name, Qt::CaseInsensitive);
        return order != 0 ? order < 0 : one.name < other.name;
    });
    endResetModel();
}

void TeamListModel::refresh(const std::vector<TeamId>& ids) {
    // A team that is being edited keeps its row, even if the search would no longer find it.
    const QModelIndex edited = ids.size() == 1 ? indexOf(ids.front()) : QModelIndex();
    if (edited.isValid())
        emit dataChanged(edited, edited);
    else
        rebuild();
}

qsizetype TeamListModel::teamCount() const {
    qsizetype count = std::ssize(loose_);
    for (const Folder& folder : folders_)
        count += std::ssize(folder.teams);
    return count;
}

bool TeamListModel::isFolder(const QModelIndex& index) const {
    return index.isValid() && index.internalId() == outsideFolders && index.row() < folderCount();
}

const SavedTeam* TeamListModel::teamAt(const QModelIndex& index) const {
    if (!index.isValid() || isFolder(index))
        return nullptr;
    return teams_.find(index.internalId() == outsideFolders
                           ? loose_[index.row() - folderCount()]
                           : folders_[index.internalId()].teams[index.row()]);
}

QString TeamListModel::folderAt(const QModelIndex& index) const {
    const QModelIndex folder = isFolder(index) ? index : index.parent();
    return folder.isValid() ? folders_[folder.row()].name : QString();
}

QModelIndex TeamListModel::indexOf(TeamId id) const {
    const SavedTeam* saved = teams_.find(id);
    if (saved == nullptr)
        return {};
    if (saved->folder.isEmpty()) {
        const int row = rowOf(loose_, id);
        return row < 0 ? QModelIndex() : index(folderCount() + row, 0);
    }
    const auto folder = std::ranges::find(folders_, saved->folder, &Folder::name);
    if (folder == folders_.end())
        return {};
    return index(rowOf(folder->teams, id), 0, index(static_cast<int>(folder - folders_.begin()), 0));
}

QModelIndex TeamListModel::firstTeam() const {
    return index(0, 0, folders_.empty() ? QModelIndex() : index(0, 0));
}

QModelIndex TeamListModel::index(int row, int column, const QModelIndex& parent) const {
    if (column != 0 || row < 0 || row >= rowCount(parent))
        return {};
    return createIndex(row, 0, parent.isValid() ? static_cast<quintptr>(parent.row()) : outsideFolders);
}

QModelIndex TeamListModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || child.internalId() == outsideFolders)
        return {};
    return createIndex(static_cast<int>(child.internalId()), 0, outsideFolders);
}

int TeamListModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return folderCount() + static_cast<int>(loose_.size());
    return isFolder(parent) ? static_cast<int>(folders_[parent.row()].teams.size()) : 0;
}

int TeamListModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant TeamListModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const SavedTeam* saved = teamAt(index);
    QString text = saved != nullptr ? nameOf(saved->team) : folderAt(index);
    if (role == Qt::DisplayRole)
        return text;
    if (saved != nullptr) {
        QStringList names;
        for (const Member& member : saved->team.members)
            names << displayName(pack(), member);
        text += u'\n' + listed(names);
    }
    return plainTooltip(text.trimmed());
}

Qt::ItemFlags TeamListModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    if (isFolder(index))
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled | Qt::ItemNeverHasChildren;
}

QStringList TeamListModel::mimeTypes() const {
    return {"application/x-tensai-teams"};
}

QMimeData* TeamListModel::mimeData(const QModelIndexList& indexes) const {
    auto* dragged = new DraggedTeams;
    dragged->setData(mimeTypes().front(), {});
    for (const QModelIndex& index : indexes) {
        if (const SavedTeam* saved = teamAt(index))
            dragged->ids.push_back(saved->id);
    }
    return dragged;
}

bool TeamListModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/,
                                 int /*column*/, const QModelIndex& parent) {
    if (const auto* dragged = dynamic_cast<const DraggedTeams*>(data))
        emit droppedInFolder(dragged->ids, folderAt(parent));
    // The rows follow the document, so the view has nothing to remove.
    return false;
}

} // namespace tensai::gui
