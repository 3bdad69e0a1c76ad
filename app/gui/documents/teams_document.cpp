#include "app/gui/documents/teams_document.h"

#include "db/library.h"
#include "db/sql/transaction.h"
#include "model/pack_editing.h"
#include "model/text.h"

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
    : QObject(parent), workspace_(workspace), packId_(workspace.packId()), followed_(workspace.pack()),
      family_(workspace.library().packs().ofFamily(followed_->family())) {
    for (SavedTeam& saved : workspace.library().teams().all()) {
        Teams& place = fits(saved) ? teams_ : others_;
        place.emplace_hint(place.end(), saved.id, std::move(saved));
    }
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
        return [this, undoText, reply, added = std::move(added), changes = std::move(changes)]() mutable {
            News news;
            for (SavedTeam& saved : added) {
                const TeamId id = saved.id;
                takeIn(id, std::move(saved), news);
            }
            undoStack_.push(
                new Command(*this, std::move(changes), undoText, Merge::No, Command::Start::Done));
            tell(news);
            // Another pack may have come into use first.
            if (!news.added.empty())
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
    for (const db::TeamChange& change : *changes)
        takeIn(change.id(), direction == Direction::Forward ? change.after : change.before, news);
    tell(news);
}

void TeamsDocument::takeIn(TeamId id, std::optional<SavedTeam> saved, News& news) {
    others_.erase(id);
    if (saved && fits(*saved)) {
        const auto [known, isNew] = teams_.try_emplace(id);
        if (isNew)
            news.added.push_back(id);
        else if (known->second.folder != saved->folder || known->second.team != saved->team)
            news.changed.push_back(id);
        known->second = std::move(*saved);
        return;
    }
    if (teams_.erase(id) > 0)
        news.removed.push_back(id);
    if (saved)
        others_.emplace(id, std::move(*saved));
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

void TeamsDocument::catchUp() {
    const auto task = [this, name = pack()->family(), shown = editsShown_](db::Library& library) {
        const db::Snapshot snapshot(library.connection());
        return [this, name, shown, stored = library.teams().all(),
                family = library.packs().ofFamily(name)]() mutable {
            // What was read lacks the edits that were made meanwhile.
            if (shown != editsShown_ || name != pack()->family()) {
                catchUp();
                return;
            }
            family_ = std::move(family);
            tell(takeInAll(std::move(stored)));
        };
    };
    workspace_.queue().request(this, task, warning());
}

TeamsDocument::News TeamsDocument::takeInAll(std::vector<SavedTeam> stored) {
    const auto isGone = [&](const Teams::value_type& known) {
        return !std::ranges::binary_search(stored, known.first, {}, &SavedTeam::id);
    };
    News news;
    for (const Teams::value_type& known : teams_) {
        if (isGone(known))
            news.removed.push_back(known.first);
    }
    for (const TeamId id : news.removed)
        teams_.erase(id);
    others_.clear();
    for (SavedTeam& saved : stored) {
        const TeamId id = saved.id;
        if (const SavedTeam* known = find(id); known == nullptr || known->revision != saved.revision)
            takeIn(id, std::move(saved), news);
    }
    return news;
}

void TeamsDocument::followPack() {
    const bool another = std::exchange(packId_, workspace_.packId()) != workspace_.packId();
    const PackPtr earlier = std::exchange(followed_, pack());
    if (another) {
        family_.clear();
        try {
            family_ = workspace_.library().packs().ofFamily(pack()->family());
        } catch (const Error& error) {
            emit warned(error.message());
        }
        // A copy of a pack may have taken its teams along.
        catchUp();
    }
    const auto moveOver = [this](Teams& from, Teams& to, bool fitting) {
        for (auto each = from.begin(); each != from.end();) {
            if (const auto here = each++; fits(here->second) == fitting)
                to.insert(to.end(), from.extract(here));
        }
    };
    // An edit of the pack, or a copy of it, leaves every team and every undo step fitting.
    if (!keepsIdsOf(*pack(), *earlier)) {
        moveOver(teams_, others_, false);
        undoStack_.clear();
    }
    moveOver(others_, teams_, true);
    emit reloaded();
}

bool TeamsDocument::fits(const SavedTeam& saved) const {
    return db::fits(saved, *pack(), family_);
}

} // namespace tensai::gui
