#include "app/core/workspace.h"

#include "db/library.h"
#include "db/sql/transaction.h"
#include "model/new_entries.h"
#include "model/text.h"

#include <QStandardPaths>

namespace tensai {

Workspace::Workspace(const QString& libraryPath, const PackPtr& sessionPack)
    : library_(std::make_unique<db::Library>(libraryPath)), outsideChanges_(library_->outsideChanges()),
      packId_(sessionPack ? library_->packs().add(sessionPack->data()) : library_->packs().current()),
      pack_(library_->packs().load(packId_)) {}

Workspace::~Workspace() = default;

// Not the application's own data location, which would differ between the window and the command line.
QString Workspace::defaultLibraryPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/tensai-lab/library.sqlite";
}

std::vector<PackSummary> Workspace::packs() const {
    return library_->packs().all();
}

std::function<PackPtr(PackId)> Workspace::packReader() const {
    return [path = library_->path()](PackId id) { return db::Library(path).packs().load(id); };
}

void Workspace::importPack(const Pack& pack) {
    db::Transaction transaction(library_->connection());
    const PackId id = library_->packs().add(pack.data());
    library_->packs().makeCurrent(id);
    PackPtr loaded = library_->packs().load(id);
    transaction.commit();
    use(id, std::move(loaded));
}

void Workspace::choosePack(PackId id) {
    PackPtr loaded = library_->packs().load(id);
    library_->packs().makeCurrent(id);
    use(id, std::move(loaded));
}

bool Workspace::usesStarter() const {
    return packId_ == library_->packs().starter();
}

PackEdit Workspace::editPack(const PackEdit& edit) {
    // Once the write lock is held, nobody else can change what the edit is checked against.
    db::Transaction transaction(library_->connection());
    const PackPtr latest =
        library_->outsideChanges() == outsideChanges_ ? pack_ : library_->packs().load(packId_);
    EditedPack edited = applyEdit(latest->data(), edit);
    library_->packs().save(packId_, edited);
    transaction.commit();
    use(packId_, std::move(edited.pack));
    return edited.done;
}

int Workspace::teamsOfPack() const {
    return library_->teams().countUnder(packId_);
}

void Workspace::copyPack(const QString& name, Teams teams, const PackEdit& edit) {
    db::Transaction transaction(library_->connection());
    db::PackStore store = library_->packs();
    for (const PackSummary& other : store.all()) {
        if (foldName(other.name) == foldName(name))
            throw Error(fill(Tr::tr("Another pack is called %1 already."), quoted(other.name)));
    }
    PackData data = store.content(packId_);
    data.name = name;
    const PackId copy = store.add(applyEdit(std::move(data), edit).pack->data());
    store.setHouseRules(copy, store.rulesInPlay(packId_));
    store.makeCurrent(copy);
    if (teams == Teams::Move)
        library_->teams().moveAll(packId_, copy);
    PackPtr loaded = store.load(copy);
    transaction.commit();
    use(copy, std::move(loaded));
}

QString Workspace::nameForCopy() const {
    QSet<QString> taken;
    for (const PackSummary& other : packs())
        taken.insert(foldName(other.name));
    return freeName(fill(Tr::tr("My %1"), pack_->name()), taken);
}

Rules Workspace::packRules() const {
    return library_->packs().ownRules(packId_);
}

void Workspace::setHouseRules(const Rules& rules) {
    db::Transaction transaction(library_->connection());
    library_->packs().setHouseRules(packId_, rules);
    PackPtr loaded = library_->packs().load(packId_);
    transaction.commit();
    use(packId_, std::move(loaded));
}

std::optional<QString> Workspace::recall(const QString& key) const {
    return library_->settings().find(key);
}

void Workspace::remember(const QString& key, const QString& value) {
    library_->settings().set(key, value);
}

void Workspace::refresh() {
    const std::int64_t changes = library_->outsideChanges();
    if (changes == outsideChanges_)
        return;
    use(packId_, library_->packs().load(packId_));
    outsideChanges_ = changes;
    emit libraryChanged();
}

Restored Workspace::restore(const QString& backupPath) {
    const Restored restored = restoreBackup(*library_, backupPath);
    use(packId_, library_->packs().load(packId_));
    emit libraryChanged();
    return restored;
}

void Workspace::use(PackId id, PackPtr pack) {
    if (id == packId_ && pack->data() == pack_->data())
        return;
    packId_ = id;
    pack_ = std::move(pack);
    emit packChanged();
}

} // namespace tensai
