#pragma once

#include "app/core/workspace.h"
#include "db/team_store.h"

#include <QUndoStack>

#include <functional>
#include <map>

namespace tensai::gui {

/// The saved teams that fit the pack in use: those of its family whose ids it has. Each edit is one undo
/// step and is committed to the library before any signal. An edit that fails changes nothing.
class TeamsDocument : public QObject {
    Q_OBJECT

public:
    explicit TeamsDocument(Workspace& workspace, QObject* parent = nullptr);
    ~TeamsDocument() override;

    const PackPtr& pack() const { return workspace_.pack(); }

    /// Emptied when a pack comes into use that lacks some of this one's ids.
    QUndoStack& undoStack() { return undoStack_; }

    /// Oldest first.
    const std::map<TeamId, SavedTeam>& teams() const { return teams_; }
    const SavedTeam* find(TeamId id) const;

    /// How many saved teams belong to other packs, and so are not in `teams()`.
    int teamsOfOtherPacks() const { return teamsOfOtherPacks_; }

    /// Adds teams, never overwriting. Returns their ids, or none if that failed.
    std::vector<TeamId> add(const std::vector<Team>& teams, const QString& folder, const QString& undoText);

    /// Whether an edit joins the one before it, with the same text, in one undo step, as typing should.
    enum class Merge : std::uint8_t { No, WithPrevious };
    void edit(TeamId id, const Team& team, const QString& undoText, Merge merge = Merge::No);

    void moveToFolder(const std::vector<TeamId>& ids, const QString& folder);
    void remove(const std::vector<TeamId>& ids);

    /// Takes in what other programs have written, packs and house rules included. Cheap if none has.
    void refresh();

signals:
    void teamsAdded(const std::vector<tensai::TeamId>& ids);
    void teamsChanged(const std::vector<tensai::TeamId>& ids);
    void teamsRemoved(const std::vector<tensai::TeamId>& ids);

    /// Every team may be different, as after a change of pack.
    void reloaded();

    /// An edit was not saved, or another program had changed the team and both versions were kept.
    void warned(const QString& message);

    /// Follows the warning if the cause was a damaged library, for which recovery can be offered.
    void foundDamage(const QString& message);

private:
    class Command;
    using Changes = std::vector<db::TeamChange>;

    /// What has to be told to the views.
    struct News {
        std::vector<TeamId> added;
        std::vector<TeamId> changed;
        std::vector<TeamId> removed;
        std::vector<SavedTeam> otherVersions;
    };

    /// Runs something that uses the library, and warns if it fails.
    bool attempt(const std::function<void()>& action);

    void perform(Changes changes, const QString& undoText, Merge merge = Merge::No);
    News save(Changes& changes);
    void takeIn(TeamId id, const std::optional<SavedTeam>& saved, News& news);
    void tell(const News& news);
    void stepBackToFailure();

    void load();
    void catchUp();
    void followPack();

    Workspace& workspace_;
    PackId packId_;
    PackPtr followed_;                ///< What `teams_` was last fitted to.
    const Command* failed_ = nullptr; ///< Whose undo or redo has just failed.
    QUndoStack undoStack_;
    std::map<TeamId, SavedTeam> teams_;
    int teamsOfOtherPacks_ = 0;
    bool moreMayFit_ = false; ///< If the pack gains entries.
};

} // namespace tensai::gui
