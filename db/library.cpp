#include "db/library.h"

#include "db/schema/upgrade.h"
#include "db/sql/connection.h"
#include "db/sql/failure.h"
#include "db/sql/transaction.h"
#include "model/formats/pack_json.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace tensai::db {

Library::Library(const QString& path, const Edition& edition) {
    makeFolder(QFileInfo(path).absolutePath());
    connection_ = std::make_unique<Connection>(path);
    upgrade(*connection_, edition.migrations);
    updateStarter(edition);
}

Library::Library(std::unique_ptr<Connection> connection) : connection_(std::move(connection)) {}

Library::~Library() = default;

Library::Opener Library::opener() const {
    return [identity = connection_->identity()] {
        return std::unique_ptr<Library>(new Library(std::make_unique<Connection>(identity)));
    };
}

const QString& Library::path() const {
    return connection_->path();
}

std::int64_t Library::outsideChanges() const {
    return connection_->value("PRAGMA data_version").toLongLong();
}

void Library::updateStarter(const Edition& edition) const {
    const QString digest =
        QString::fromLatin1(QCryptographicHash::hash(edition.starterJson, QCryptographicHash::Sha1).toHex());
    if (packs().starterDigest() == digest)
        return;

    const PackPtr starter = readPack(edition.starterJson);
    Transaction transaction(*connection_);
    // Another program may have done it while this one waited for the lock.
    const QString installed = packs().starterDigest();
    if (installed == digest)
        return;
    const PackId id = packs().installStarter(starter->data(), digest);
    if (installed.isEmpty()) {
        packs().makeCurrent(id);
        teams().add(id, edition.firstTeams());
    }
    transaction.commit();
}

} // namespace tensai::db
