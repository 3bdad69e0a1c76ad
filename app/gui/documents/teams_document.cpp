#include "app/gui/documents/teams_document.h"

#include "db/library.h"
#include "model/pack_editing.h"
#include "model/text.h"

#include <set>

namespace tensai::gui {

/// Every edit. Undo and redo do the same: write the other side of each change.
class TeamsDocument::Command : public QUndoCommand {
public:
    /// The changes have been saved already, so that a failure never reaches the stack.
    Command(TeamsDocument& document, Changes changes, const QString& text, Merge merge)
        : QUndoCommand(text), document_(document), changes_(std::move(changes)), merge_(merge) {}

    void undo() override { become(false); }
    void redo() override { become(true); }
    bool isDone() const { return done_; }

    int id() const override { return mergeId; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Command*>(other);
        if (next == nullptr || next->merge_ == Merge::No || next->text() != text() || changes_.size() != 1)
            return false;
        db::TeamChange& mine = changes_.front();
        const db::TeamChange& theirs = next->changes_.front();
        if (mine.id() != theirs.id() || !db::holdTheSame(mine.after, theirs.before))
            return false;
        mine.after = theirs.after;
        setObsolete(db::holdTheSame(mine.before, mine.after));
        return true;
    }

private:
    static constexpr int mergeId = 1;

    void become(bool done) {
        if (done == done_ || document_.failed_ != nullptr)
            return;
        News news;
        swapSides();
        if (document_.attempt([&] { news = document_.save(changes_); })) {
            done_ = done;
            document_.tell(news);
        } else {
            swapSides();
            document_.failed_ = this;
        }
    }

    void swapSides() {
        for (db::TeamChange& change : changes_)
            std::swap(change.before, change.after);
    }

    TeamsDocument& document_;
    Changes changes_; ///< As last written.
    Merge merge_;
    bool done_ = true;
};

TeamsDocument::TeamsDocument(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), packId_(workspace.packId()), followed_(workspace.pack()) {
    load();
    connect(&workspace_, &Workspace::packChanged, this, &TeamsDocument::followPack);
    connect(&workspace_, &Workspace::libraryChanged, this, &TeamsDocument::catchUp);
    connect(&undoStack_, &QUndoStack::indexChanged, this, &TeamsDocument::stepBackToFailure);
}

// The stack signals as it is destroyed, when this document and its views are already half gone.
TeamsDocument::~TeamsDocument() {
    undoStack_.blockSignals(true);
}

const SavedTeam* TeamsDocument::find(TeamId id) const {
    const auto found = teams_.find(id);
    return found == teams_.end() ? nullptr : &found->second;
}

std::vector<TeamId> TeamsDocument::add(const std::vector<Team>& teams, const QString& folder,
                                       const QString& undoText) {
    std::vector<SavedTeam> added;
    if (teams.empty() || !attempt([&] { added = workspace_.library().teams().add(packId_, teams, folder); }))
        return {};
    News news;
    Changes changes;
    for (SavedTeam& saved : added) {
        takeIn(saved.id, saved, news);
        changes.push_back({.after = std::move(saved)});
    }
    undoStack_.push(new Command(*this, std::move(changes), undoText, Merge::No));
    tell(news);
    return news.added;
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
            changes.push_back({*saved, *saved});
            changes.back().after->folder = folder;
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
    attempt([&] { workspace_.refresh(); });
}

bool TeamsDocument::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        emit warned(error.message());
        if (dynamic_cast<const db::DamagedLibrary*>(&error) != nullptr)
            emit foundDamage(error.message());
        return false;
    }
}

void TeamsDocument::perform(Changes changes, const QString& undoText, Merge merge) {
    News news;
    if (changes.empty() || !attempt([&] { news = save(changes); }))
        return;
    undoStack_.push(new Command(*this, std::move(changes), undoText, merge));
    tell(news);
}

TeamsDocument::News TeamsDocument::save(Changes& changes) {
    db::TeamsWritten written = workspace_.library().teams().write(changes);
    News news{.otherVersions = std::move(written.otherVersions)};
    for (db::TeamChange& change : changes) {
        if (change.after)
            change.after->revision = written.revision;
        takeIn(change.id(), change.after, news);
    }
    return news;
}

void TeamsDocument::takeIn(TeamId id, const std::optional<SavedTeam>& saved, News& news) {
    if (saved)
        (teams_.insert_or_assign(id, *saved).second ? news.added : news.changed).push_back(id);
    else if (teams_.erase(id) > 0)
        news.removed.push_back(id);
}

void TeamsDocument::tell(const News& news) {
    if (!news.removed.empty())
        emit teamsRemoved(news.removed);
    if (!news.added.empty())
        emit teamsAdded(news.added);
    if (!news.changed.empty())
        emit teamsChanged(news.changed);
    if (news.otherVersions.empty())
        return;
    catchUp();
    emit warned(
        counted(std::ssize(news.otherVersions),
                fill(Tr::tr("Another window or program had changed this team. Its version is kept as %1."),
                     quoted(news.otherVersions.front().team.name)),
                Tr::tr("Another window or program had changed %1 of these teams. Its versions are "
                       "kept as teams of their own.")));
}

// A stack moves on even if its command failed. Moving it back lets the user try again.
void TeamsDocument::stepBackToFailure() {
    for (int index = 0; failed_ != nullptr && index < undoStack_.count(); ++index) {
        if (undoStack_.command(index) == failed_)
            undoStack_.setIndex(failed_->isDone() ? index + 1 : index);
    }
    failed_ = nullptr;
}

void TeamsDocument::load() {
    // First, so that a failure leaves no team of another pack behind.
    teams_.clear();
    db::FittingTeams fitting = workspace_.library().teams().fitting(*pack());
    for (SavedTeam& saved : fitting.teams)
        teams_.emplace_hint(teams_.end(), saved.id, std::move(saved));
    teamsOfOtherPacks_ = fitting.others;
    moreMayFit_ = fitting.lackingIds > 0;
}

void TeamsDocument::catchUp() {
    db::FittingTeams fitting;
    if (!attempt([&] { fitting = workspace_.library().teams().fitting(*pack()); }))
        return;
    News news;
    for (const auto& [id, saved] : teams_) {
        if (!std::ranges::binary_search(fitting.teams, id, {}, &SavedTeam::id))
            news.removed.push_back(id);
    }
    for (const TeamId id : news.removed)
        teams_.erase(id);
    for (const SavedTeam& saved : fitting.teams) {
        if (const SavedTeam* known = find(saved.id); known == nullptr || known->revision != saved.revision)
            takeIn(saved.id, saved, news);
    }
    teamsOfOtherPacks_ = fitting.others;
    moreMayFit_ = fitting.lackingIds > 0;
    tell(news);
}

void TeamsDocument::followPack() {
    const bool another = std::exchange(packId_, workspace_.packId()) != workspace_.packId();
    const PackPtr earlier = std::exchange(followed_, pack());
    // An edit of the pack, or a copy of it, leaves every team and every undo step fitting.
    const bool stillFit = keepsIdsOf(*pack(), *earlier);
    if (another || !stillFit || (moreMayFit_ && !keepsIdsOf(*earlier, *pack())))
        attempt([&] { load(); });
    if (!stillFit)
        undoStack_.clear();
    emit reloaded();
}

} // namespace tensai::gui
