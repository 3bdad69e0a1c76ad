#pragma once

#include "app/core/library_queue.h"
#include "app/core/recovery.h"
#include "db/records.h"
#include "model/pack.h"

#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace tensai {

struct PackEdit;

/// An open library and the pack in use. Whatever fails changes nothing. A call that takes a `Reply` is a
/// request to the `queue`, and shows its effect once that is committed.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Opens the library, making it with the starter pack and its teams if need be.
    /// `sessionPack` is stored and used without becoming the library's current pack.
    /// A damaged library throws `db::DamagedLibrary`: see recovery.h.
    explicit Workspace(const QString& libraryPath, const PackPtr& sessionPack = nullptr);
    ~Workspace() override;

    /// In the user's data folder.
    static QString defaultLibraryPath();

    /// For short reads, which never wait for a writer. The window writes only through the `queue`.
    db::Library& library() const { return *library_; }
    LibraryQueue& queue() { return queue_; }

    /// The pack in use, under its house rules.
    const PackPtr& pack() const { return pack_; }
    PackId packId() const { return packId_; }

    std::vector<PackSummary> packs() const;

    /// Reads stored packs, under their house rules, from any thread.
    std::function<PackPtr(PackId)> packReader() const;

    /// Stores a pack beside the others, unless it is there already, and makes it current.
    void importPack(const Pack& pack, const Reply<>& reply = {});
    void choosePack(PackId id, const Reply<>& reply = {});

    /// The starter pack cannot be edited, since updates replace it.
    bool usesStarter() const;

    /// Saves an edit of the pack in use, as the library has it now: see `applyEdit`. Gives what changed.
    void editPack(const PackEdit& edit, const Reply<const PackEdit&>& reply = {});

    /// The same, but shown at once and saved afterwards. Throws an `Error` if it does not fit the pack as
    /// shown. If it does not fit what another program has written, it is taken back and `refusal` is told.
    PackEdit showAndSave(const PackEdit& edit, const Refusal& refusal);

    /// How many teams were last saved under the pack in use.
    int teamsOfPack() const;

    enum class Teams : std::uint8_t { Stay, Move };

    /// Makes a copy of the pack in use current. It has the same family and house rules, and starts with
    /// `edit`.
    void copyPack(const QString& name, Teams teams, const PackEdit& edit, const Reply<>& reply = {});

    /// A name for such a copy that no pack has yet.
    QString nameForCopy() const;

    /// The rules that the pack in use came with.
    Rules packRules() const;

    /// Setting them to `packRules()` ends the house rules.
    void setHouseRules(const Rules& rules) { changeHouseRules(pack_->rules(), rules); }

    /// Sets only the settings that differ from `seen`, so that another program's changes to others stay.
    void changeHouseRules(const Rules& seen, const Rules& wanted, const Reply<>& reply = {});

    /// Small things to find again after a restart, such as the calculator's position.
    std::optional<QString> recall(const QString& key) const;

    /// Is recalled at once, and saved afterwards.
    void remember(const QString& key, const QString& value);

    /// Takes in what other programs have written since the last call. It costs next to nothing if nobody has.
    /// The pack in use stays in use, even if another has been made current.
    void refresh(const Reply<>& reply = {});

    /// Adds what a backup has and the library lacks.
    void restore(const QString& backupPath, const Reply<const Restored&>& reply = {});

signals:
    /// Another pack is in use, or the same one under other rules.
    void packChanged();

    /// Another program or a restored backup may have changed any team or added packs.
    void libraryChanged();

private:
    using Delivery = LibraryQueue::Delivery;

    /// A pack as the queue read it.
    struct Reading {
        PackId id{};
        PackPtr pack;
        std::int64_t editsShown = 0; ///< When it was asked for.
    };

    /// Runs `choose` in a transaction, and makes the pack that it gives current.
    void switchPack(std::function<PackId(db::Library&)> choose, const Reply<>& reply);

    /// Runs `work`, which gives what to do once the pack in use has been read again.
    void rereadAfter(std::function<Delivery(db::Library&)> work, const Refusal& refusal);

    /// Uses it, unless the user has since chosen another pack or made an edit that it lacks.
    void follow(const Reading& reading);
    void use(PackId id, PackPtr pack);

    std::unique_ptr<db::Library> library_;
    std::int64_t outsideChanges_;
    PackId packId_{};
    PackPtr pack_;
    std::int64_t editsShown_ = 0;
    std::deque<std::pair<QString, QString>> unsavedSettings_; ///< Oldest first.
    LibraryQueue queue_;
};

} // namespace tensai
