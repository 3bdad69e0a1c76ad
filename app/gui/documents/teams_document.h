#pragma once

#include "app/core/workspace.h"
#include "db/team_store.h"
#include "model/any_entry.h"

#include <QUndoStack>

#include <map>

namespace tensai::gui {

/// The saved teams that fit the pack in use: those of its family whose ids it has. Each edit is one undo
/// step. It is shown at once, and the workspace's queue saves it.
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

    /// Oldest first.
    std::vector<TeamId> teamsUsing(EntryKey entry) const;

    /// How many saved teams belong to other packs, and so are not in `teams()`.
    int teamsOfOtherPacks() const { return static_cast<int>(others_.size()); }

    /// Adds teams, never overwriting. They appear once the library has given them their ids.
    void add(std::vector<Team> teams, const QString& folder, const QString& undoText,
             const Reply<const std::vector<TeamId>&>& reply);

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

    /// An edit was taken back, or another program had changed the team and both versions were kept.
    void warned(const QString& message);

private:
    class Command;
    using Changes = std::vector<db::TeamChange>;
    using Teams = std::map<TeamId, SavedTeam>;

    struct AllTeams {
        Teams fitting;
        Teams others;
    };

    enum class Direction : std::uint8_t { Forward, Back };

    /// What has to be told to the views.
    struct News {
        std::vector<TeamId> added;
        std::vector<TeamId> changed;
        std::vector<TeamId> removed;
    };

    void perform(Changes changes, const QString& undoText, Merge merge = Merge::No);
    void showAndSave(const std::shared_ptr<const Changes>& changes, Direction direction);

    /// `saved` is a `SavedTeam` that fits, to be copied or moved.
    template <class Saved>
    void takeIn(Saved&& saved, News& news);
    void tell(const News& news);
    void tellOfOtherVersions(const std::vector<SavedTeam>& versions);
    Refusal warning();

    static AllTeams readAll(const db::Library& library, const Pack& pack);
    void catchUp();
    News takeInAll(Teams stored);
    void followPack();
    void refit(const Pack& earlier);

    Workspace& workspace_;
    PackId packId_;
    PackPtr followed_; ///< What `teams_` was last fitted to.
    QUndoStack undoStack_;
    Teams teams_;
    Teams others_; ///< Kept so that a change of pack needs no reading.
    std::int64_t editsShown_ = 0;
};

} // namespace tensai::gui
