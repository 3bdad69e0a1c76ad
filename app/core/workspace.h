#pragma once

#include "db/records.h"
#include "model/pack.h"

#include <QObject>

#include <memory>
#include <optional>

namespace tensai {

namespace db {
class Library;
}

/// An open library and the pack in use. Whatever fails throws an `Error` and changes nothing.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Opens the library, making it with the starter pack and its teams if need be.
    /// `sessionPack` is stored and used without becoming the library's current pack.
    explicit Workspace(const QString& libraryPath, const PackPtr& sessionPack = nullptr);
    ~Workspace() override;

    /// In the user's data folder.
    static QString defaultLibraryPath();

    db::Library& library() const { return *library_; }

    /// The pack in use, under its house rules.
    const PackPtr& pack() const { return pack_; }
    PackId packId() const { return packId_; }

    std::vector<PackSummary> packs() const;

    /// Stores a pack beside the others, unless it is there already, and makes it current.
    void importPack(const Pack& pack);
    void choosePack(PackId id);

    /// The rules that the pack in use came with.
    Rules packRules() const;

    /// Setting them to `packRules()` ends the house rules.
    void setHouseRules(const Rules& rules);

    /// Small things to find again after a restart, such as the calculator's position.
    std::optional<QString> recall(const QString& key) const;
    void remember(const QString& key, const QString& value);

signals:
    /// Another pack is in use, or the same one under other rules.
    void packChanged();

private:
    std::unique_ptr<db::Library> library_;
    PackId packId_{};
    PackPtr pack_;
};

} // namespace tensai
