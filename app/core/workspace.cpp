#include "app/core/workspace.h"

#include "db/library.h"
#include "db/sql/transaction.h"
#include "model/fields/fields.h"
#include "model/new_entries.h"
#include "model/pack_editing.h"
#include "model/text.h"

#include <QStandardPaths>

namespace tensai {
namespace {

EditedPack storeEdit(db::Library& library, PackId id, const PackEdit& edit) {
    // Once the write lock is held, nobody else can change what the edit is checked against.
    db::Transaction transaction(library.connection());
    EditedPack edited = applyEdit(library.packs().load(id)->data(), edit);
    library.packs().save(id, edited);
    transaction.commit();
    return edited;
}

Rules withChanges(Rules stored, const Rules& seen, const Rules& wanted) {
    for (const Field<Rules>& field : fieldsOf<Rules>()) {
        if (field.get(seen) == field.get(wanted))
            continue;
        if (field.get(stored) != field.get(seen) && field.get(stored) != field.get(wanted))
            throw Error(labelOf(field),
                        Tr::tr("Another window or program has meanwhile changed this. Open the "
                               "house rules again to see how."));
        field.set(stored, field.get(wanted));
    }
    return stored;
}

} // namespace

Workspace::Workspace(const QString& libraryPath, const PackPtr& sessionPack)
    : library_(std::make_unique<db::Library>(libraryPath)), outsideChanges_(library_->outsideChanges()),
      packId_(sessionPack ? library_->packs().add(sessionPack->data()) : library_->packs().current()),
      pack_(library_->packs().load(packId_)), queue_(*library_) {}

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
    return [open = library_->opener()](PackId id) { return open()->packs().load(id); };
}

void Workspace::importPack(const Pack& pack, const Reply<>& reply) {
    switchPack([data = pack.data()](db::Library& library) { return library.packs().add(data); }, reply);
}

void Workspace::choosePack(PackId id, const Reply<>& reply) {
    switchPack([id](db::Library&) { return id; }, reply);
}

bool Workspace::usesStarter() const {
    return packId_ == library_->packs().starter();
}

void Workspace::editPack(const PackEdit& edit, const Reply<const PackEdit&>& reply) {
    const auto task = [this, edit, reply, id = packId_,
                       shown = editsShown_](db::Library& library) -> Delivery {
        return [this, reply, id, shown, edited = storeEdit(library, id, edit)] {
            follow({id, edited.pack, shown});
            reply.done(edited.done);
        };
    };
    queue_.request(this, task, reply.refusal());
}

PackEdit Workspace::showAndSave(const PackEdit& edit, const Refusal& refusal) {
    EditedPack edited = applyEdit(pack_->data(), edit);
    if (edited.done.isEmpty())
        return {};
    const auto task = [this, edit, id = packId_, shown = ++editsShown_](db::Library& library) -> Delivery {
        return [this, reading = Reading{id, storeEdit(library, id, edit).pack, shown}] { follow(reading); };
    };
    queue_.save(this, task, [this, refusal](const Error& error) {
        rereadAfter([](db::Library&) { return Delivery(); }, refusal);
        refusal(error);
    });
    use(packId_, std::move(edited.pack));
    return edited.done;
}

int Workspace::teamsOfPack() const {
    return library_->teams().countUnder(packId_);
}

void Workspace::copyPack(const QString& name, Teams teams, const PackEdit& edit, const Reply<>& reply) {
    const auto makeCopy = [name, teams, edit, original = packId_](db::Library& library) {
        db::PackStore store = library.packs();
        for (const PackSummary& other : store.all()) {
            if (sameName(other.name, name))
                throw Error(fill(Tr::tr("Another pack is called %1 already."), quoted(other.name)));
        }
        PackData data = store.content(original);
        data.name = name;
        const PackId copy = store.add(applyEdit(std::move(data), edit).pack->data());
        store.setHouseRules(copy, store.rulesInPlay(original));
        if (teams == Teams::Move)
            library.teams().moveAll(original, copy);
        return copy;
    };
    switchPack(makeCopy, reply);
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

void Workspace::changeHouseRules(const Rules& seen, const Rules& wanted, const Reply<>& reply) {
    const auto work = [seen, wanted, reply, id = packId_](db::Library& library) -> Delivery {
        db::Transaction transaction(library.connection());
        library.packs().setHouseRules(id, withChanges(library.packs().rulesInPlay(id), seen, wanted));
        transaction.commit();
        return [reply] { reply.done(); };
    };
    rereadAfter(work, reply.refusal());
}

std::optional<QString> Workspace::recall(const QString& key) const {
    std::optional<QString> latest;
    for (const auto& [unsavedKey, value] : unsavedSettings_) {
        if (unsavedKey == key)
            latest = value;
    }
    return latest ? latest : library_->settings().find(key);
}

void Workspace::remember(const QString& key, const QString& value) {
    unsavedSettings_.emplace_back(key, value);
    const auto task = [this, key, value](db::Library& library) -> Delivery {
        library.settings().set(key, value);
        return [this] { unsavedSettings_.pop_front(); };
    };
    queue_.save(this, task, [this](const Error&) { unsavedSettings_.pop_front(); });
}

void Workspace::refresh(const Reply<>& reply) {
    const std::int64_t changes = library_->outsideChanges();
    if (changes == outsideChanges_) {
        reply.done();
        return;
    }
    const auto work = [this, changes, reply](db::Library&) -> Delivery {
        return [this, changes, reply] {
            outsideChanges_ = changes;
            emit libraryChanged();
            reply.done();
        };
    };
    rereadAfter(work, reply.refusal());
}

void Workspace::restore(const QString& backupPath, const Reply<const Restored&>& reply) {
    const auto work = [this, backupPath, reply](db::Library& library) -> Delivery {
        return [this, reply, restored = restoreBackup(library, backupPath)] {
            emit libraryChanged();
            reply.done(restored);
        };
    };
    rereadAfter(work, reply.refusal());
}

void Workspace::switchPack(std::function<PackId(db::Library&)> choose, const Reply<>& reply) {
    auto task = [this, choose = std::move(choose), reply,
                 shown = editsShown_](db::Library& library) -> Delivery {
        db::Transaction transaction(library.connection());
        const PackId id = choose(library);
        const Reading reading{id, library.packs().load(id), shown};
        library.packs().makeCurrent(id);
        transaction.commit();
        return [this, reading, reply] {
            if (reading.id == packId_)
                follow(reading);
            else
                use(reading.id, reading.pack);
            reply.done();
        };
    };
    queue_.request(this, std::move(task), reply.refusal());
}

void Workspace::rereadAfter(std::function<Delivery(db::Library&)> work, const Refusal& refusal) {
    auto task = [this, work = std::move(work), id = packId_,
                 shown = editsShown_](db::Library& library) -> Delivery {
        const Delivery then = work(library);
        return [this, then, reading = Reading{id, library.packs().load(id), shown}] {
            follow(reading);
            if (then)
                then();
        };
    };
    queue_.request(this, std::move(task), refusal);
}

// The save of a later edit brings a newer reading.
void Workspace::follow(const Reading& reading) {
    if (reading.id == packId_ && reading.editsShown == editsShown_)
        use(reading.id, reading.pack);
}

void Workspace::use(PackId id, PackPtr pack) {
    if (id == packId_ && pack->data() == pack_->data())
        return;
    packId_ = id;
    pack_ = std::move(pack);
    emit packChanged();
}

} // namespace tensai
