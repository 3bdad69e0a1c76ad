#include "app/gui/documents/teams_document.h"

#include "db/library.h"
#include "db/sql/transaction.h"
#include "model/entry_uses.h"
#include "model/pack_editing.h"
#include "model/text.h"

#include <set>

namespace tensai::gui {

/// Every edit. Its changes are shared with the queue, and so are replaced but never altered.
class TeamsDocument::Command : public QUndoCommand {
public:
    enum class Start : std::uint8_t { ToDo, Done };

    Command(TeamsDocument& document, Changes changes, const QString& text, Merge merge, Start start)
        : QUndoCommand(text), document_(document), changes_(std::make_shared<Changes>(std::move(changes))),
          merge_(merge), start_(start) {}

    void undo() override { document_.showAndSave(changes_, Direction::Back); }

    void redo() override {
        if (std::exchange(start_, Start::ToDo) == Start::ToDo)
            document_.showAndSave(changes_, Direction::Forward);
    }

    int id() const override { return mergeId; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Command*>(other);
        if (next == nullptr || next->merge_ == Merge::No || next->text() != text() || changes_->size() != 1)
            return false;
        const db::TeamChange& mine = changes_->front();
        const db::TeamChange& theirs = next->changes_->front();
        if (mine.id() != theirs.id() || !db::holdTheSame(mine.after, theirs.before))
            return false;
        setObsolete(db::holdTheSame(mine.before, theirs.after));
        changes_ = std::make_shared<Changes>(1, db::TeamChange{mine.before, theirs.after});
        return true;
    }

private:
    static constexpr int mergeId = 1;

    TeamsDocument& document_;
    std::shared_ptr<const Changes> changes_;
    Merge merge_;
    Start start_;
};

TeamsDocument::TeamsDocument(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), packId_(workspace.packId()), followed_(workspace.pack()) {
    AllTeams stored = readAll(workspace.library(), *followed_);
    teams_ = std::move(stored.fitting);
    others_ = std::move(stored.others);
    connect(&workspace_, &Workspace::packChanged, this, &TeamsDocument::followPack);
    connect(&workspace_, &Workspace::libraryChanged, this, &TeamsDocument::catchUp);
}

// The stack signals as it is destroyed, when this document and its views are already half gone.
TeamsDocument::~TeamsDocument() {
    undoStack_.blockSignals(true);
}

const SavedTeam* TeamsDocument::find(TeamId id) const {
    const auto found = teams_.find(id);
    return found == teams_.end() ? nullptr : &found->second;
}

std::vector<TeamId> TeamsDocument::teamsUsing(EntryKey entry) const {
    std::vector<TeamId> ids;
    for (const auto& [id, saved] : teams_) {
        if (uses(*pack(), saved.team, entry))
            ids.push_back(id);
    }
    return ids;
}

void TeamsDocument::add(std::vector<Team> teams, const QString& folder, const QString& undoText,
                        const Reply<const std::vector<TeamId>&>& reply) {
    if (teams.empty())
        return;
    auto task = [=, this, pack = packId_, teams = std::move(teams)](db::Library& library) mutable {
        // The copy for the undo step is made here too, off the window's thread.
        std::vector<SavedTeam> added = library.teams().add(pack, std::exchange(teams, {}), folder);
        Changes changes;
        for (const SavedTeam& saved : added)
            changes.push_back({.after = saved});
        return
            [this, pack, undoText, reply, added = std::move(added), changes = std::move(changes)]() mutable {
                // Another pack came into use first, which they may not fit.
                if (pack != packId_) {
                    catchUp();
                    std::vector<TeamId> ids(added.size());
                    std::ranges::transform(added, ids.begin(), &SavedTeam::id);
                    reply.done(ids);
                    return;
                }
                News news;
                for (SavedTeam& saved : added)
                    takeIn(std::move(saved), news);
                undoStack_.push(
                    new Command(*this, std::move(changes), undoText, Merge::No, Command::Start::Done));
                tell(news);
                reply.done(news.added);
            };
    };
    workspace_.queue().request(this, std::move(task), reply.refusal());
}

void TeamsDocument::edit(TeamId id, const Team& team, const QString& undoText, Merge merge) {
    const SavedTeam* saved = find(id);
    if (saved != nullptr && saved->team != team)
        perform({{*saved, SavedTeam{.id = id, .folder = saved->folder, .team = team, .pack = packId_}}},
                undoText, merge);
}

void TeamsDocument::moveToFolder(const std::vector<TeamId>& ids, const QString& folder) {
    Changes changes;
    for (const TeamId id : std::set(ids.begin(), ids.end())) {
        if (const SavedTeam* saved = find(id); saved != nullptr && saved->folder != folder) {
            changes.push_back(
                {*saved, SavedTeam{.id = id, .folder = folder, .team = saved->team, .pack = saved->pack}});
        }
    }
    const QString text = counted(std::ssize(changes), Tr::tr("Move team"), Tr::tr("Move %1 teams"));
    perform(std::move(changes), text);
}

void TeamsDocument::remove(const std::vector<TeamId>& ids) {
    Changes changes;
    for (const TeamId id : std::set(ids.begin(), ids.end())) {
        if (const SavedTeam* saved = find(id))
            changes.push_back({.before = *saved});
    }
    const QString text = counted(std::ssize(changes), Tr::tr("Delete team"), Tr::tr("Delete %1 teams"));
    perform(std::move(changes), text);
}

void TeamsDocument::refresh() {
    try {
        workspace_.refresh({this, {}, warning()});
    } catch (const Error& error) {
        warning()(error);
    }
}

void TeamsDocument::perform(Changes changes, const QString& undoText, Merge merge) {
    if (!changes.empty())
        undoStack_.push(new Command(*this, std::move(changes), undoText, merge, Command::Start::ToDo));
}

// An edited team has no revision here, so the store tells another program's edit by its content.
void TeamsDocument::showAndSave(const std::shared_ptr<const Changes>& changes, Direction direction) {
    const auto task = [this, changes, direction](db::Library& library) {
        Changes wanted = *changes;
        if (direction == Direction::Back) {
            for (db::TeamChange& change : wanted)
                std::swap(change.before, change.after);
        }
        return
            [this, written = library.teams().write(wanted)] { tellOfOtherVersions(written.otherVersions); };
    };
    ++editsShown_;
    workspace_.queue().save(
        this, task, refusalFor(this, [this](const Error& error) {
            undoStack_.clear();
            catchUp();
            emit warned(fill(Tr::tr("Your change of a team could not be saved, and is taken back. %1"),
                             error.message()));
        }));
    News news;
    for (const db::TeamChange& change : *changes) {
        if (const auto& saved = direction == Direction::Forward ? change.after : change.before)
            takeIn(*saved, news);
        else if (teams_.erase(change.id()) > 0)
            news.removed.push_back(change.id());
    }
    tell(news);
}

template <class Saved>
void TeamsDocument::takeIn(Saved&& saved, News& news) {
    const auto [known, isNew] = teams_.try_emplace(saved.id);
    if (isNew) {
        news.added.push_back(saved.id);
        others_.erase(saved.id);
    } else if (known->second.folder != saved.folder || known->second.team != saved.team) {
        news.changed.push_back(saved.id);
    }
    known->second = std::forward<Saved>(saved);
}

void TeamsDocument::tell(const News& news) {
    if (!news.removed.empty())
        emit teamsRemoved(news.removed);
    if (!news.added.empty())
        emit teamsAdded(news.added);
    if (!news.changed.empty())
        emit teamsChanged(news.changed);
}

void TeamsDocument::tellOfOtherVersions(const std::vector<SavedTeam>& versions) {
    if (versions.empty())
        return;
    catchUp();
    emit warned(
        counted(std::ssize(versions),
                fill(Tr::tr("Another window or program had changed this team. Its version is kept as %1."),
                     quoted(versions.front().team.name)),
                Tr::tr("Another window or program had changed %1 of these teams. Its versions are "
                       "kept as teams of their own.")));
}

Refusal TeamsDocument::warning() {
    return refusalFor(this, [this](const Error& error) {
        // Why the queue is stuck has been told already.
        if (workspace_.queue().state() != LibraryQueue::State::Stuck)
            emit warned(error.message());
    });
}

TeamsDocument::AllTeams TeamsDocument::readAll(const db::Library& library, const Pack& pack) {
    const db::Snapshot snapshot(library.connection());
    const std::set<PackId> family = library.packs().ofFamily(pack.family());
    AllTeams all;
    for (SavedTeam& saved : library.teams().all()) {
        Teams& place = db::fits(saved, pack, family) ? all.fitting : all.others;
        place.emplace_hint(place.end(), saved.id, std::move(saved));
    }
    return all;
}

void TeamsDocument::catchUp() {
    const auto task = [this, fitted = pack(), shown = editsShown_](db::Library& library) {
        return [this, fitted, shown, stored = readAll(library, *fitted)]() mutable {
            // What was read lacks the edits that were made meanwhile.
            if (shown != editsShown_ || fitted != pack()) {
                catchUp();
                return;
            }
            others_ = std::move(stored.others);
            tell(takeInAll(std::move(stored.fitting)));
        };
    };
    workspace_.queue().request(this, task, warning());
}

TeamsDocument::News TeamsDocument::takeInAll(Teams stored) {
    News news;
    for (const auto& [id, saved] : teams_) {
        if (!stored.contains(id))
            news.removed.push_back(id);
    }
    for (const TeamId id : news.removed)
        teams_.erase(id);
    for (auto& [id, saved] : stored) {
        if (const SavedTeam* known = find(id); known == nullptr || known->revision != saved.revision)
            takeIn(std::move(saved), news);
    }
    return news;
}

void TeamsDocument::followPack() {
    // A copy of a pack may have taken its teams along.
    if (std::exchange(packId_, workspace_.packId()) != workspace_.packId())
        catchUp();
    refit(*std::exchange(followed_, pack()));
    emit reloaded();
}

void TeamsDocument::refit(const Pack& earlier) {
    std::set<PackId> family;
    const auto moveOver = [&](Teams& from, Teams& to, bool fitting) {
        for (auto each = from.begin(); each != from.end();) {
            if (const auto here = each++; db::fits(here->second, *pack(), family) == fitting)
                to.insert(to.end(), from.extract(here));
        }
    };
    try {
        family = workspace_.library().packs().ofFamily(pack()->family());
    } catch (const Error& error) {
        emit warned(error.message());
    }
    // An edit of the pack, or a copy of it, leaves every team and every undo step fitting.
    if (!keepsIdsOf(*pack(), earlier)) {
        moveOver(teams_, others_, false);
        undoStack_.clear();
    }
    if (!keepsIdsOf(earlier, *pack()))
        moveOver(others_, teams_, true);
}

} // namespace tensai::gui
