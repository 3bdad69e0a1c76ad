#pragma once

#include "app/core/recovery.h"
#include "db/records.h"
#include "model/pack.h"

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

namespace tensai {

struct PackEdit;

/// An open library and the pack in use. Whatever fails throws an `Error` and changes nothing.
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

    db::Library& library() const { return *library_; }

    /// The pack in use, under its house rules.
    const PackPtr& pack() const { return pack_; }
    PackId packId() const { return packId_; }

    std::vector<PackSummary> packs() const;

    /// Reads stored packs, under their house rules, from any thread.
    std::function<PackPtr(PackId)> packReader() const;

    /// Stores a pack beside the others, unless it is there already, and makes it current.
    void importPack(const Pack& pack);
    void choosePack(PackId id);

    /// The starter pack cannot be edited, since updates replace it.
    bool usesStarter() const;

    /// Saves an edit of the pack in use, as the library has it now: see `applyEdit`. Returns what changed.
    PackEdit editPack(const PackEdit& edit);

    /// How many teams were last saved under the pack in use.
    int teamsOfPack() const;

    enum class Teams : std::uint8_t { Stay, Move };

    /// Makes a copy of the pack in use current. It has the same family and house rules, and starts with
    /// `edit`.
    void copyPack(const QString& name, Teams teams, const PackEdit& edit);

    /// A name for such a copy that no pack has yet.
    QString nameForCopy() const;

    /// The rules that the pack in use came with.
    Rules packRules() const;

    /// Setting them to `packRules()` ends the house rules.
    void setHouseRules(const Rules& rules);

    /// Small things to find again after a restart, such as the calculator's position.
    std::optional<QString> recall(const QString& key) const;
    void remember(const QString& key, const QString& value);

    /// Takes in what other programs have written since the last call. It costs next to nothing if none has.
    /// The pack in use stays in use, even if another has been made current.
    void refresh();

    /// Adds what a backup has and the library lacks.
    Restored restore(const QString& backupPath);

signals:
    /// Another pack is in use, or the same one under other rules.
    void packChanged();

    /// Another program or a restored backup may have changed any team or added packs.
    void libraryChanged();

private:
    void use(PackId id, PackPtr pack);

    std::unique_ptr<db::Library> library_;
    std::int64_t outsideChanges_;
    PackId packId_{};
    PackPtr pack_;
};

} // namespace tensai
