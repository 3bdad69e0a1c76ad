#pragma once

#include "db/library.h"
#include "db/sql/connection.h"
#include "model/formats/pack_json.h"
#include "tests/support/fixtures.h"

#include <QFile>
#include <QTemporaryDir>

// For tests of the library and of what is built on it. Inline, since other layers' tests do not link `db`.
namespace tensai::test {

/// A place for a library, removed with all that is beside it.
struct ScratchLibrary {
    QTemporaryDir folder;
    QString path = folder.filePath("library.sqlite");
};

/// A team of the sample pack: one member with everything chosen, and one with nothing.
inline Team twoMemberTeam(const QString& name) {
    const Build build{SignId{1}, SignId{8}, {MoveId{2}, MoveId{3}, MoveId{1}}, WeaponId{4}, TrinketId{5}};
    return {name, {{CreatureId{1}, build, "Bruno"}, {CreatureId{7}}}};
}

/// A program whose starter pack is `starter` and which brings no teams.
inline db::Edition editionWith(const PackData& starter = samplePack()->data()) {
    return {.starterJson = writePack(starter), .firstTeams = [] { return std::vector<Team>(); }};
}

inline SavedTeam addTeam(const db::Library& library, const QString& name, const QString& folder = {}) {
    const PackId pack = library.packs().add(samplePack()->data());
    return library.teams().add(pack, std::vector{twoMemberTeam(name)}, folder).front();
}

inline db::TeamsWritten renameTeam(const db::Library& library, const SavedTeam& seen, const QString& name) {
    SavedTeam renamed = seen;
    renamed.team.name = name;
    return library.teams().write(std::vector<db::TeamChange>{{seen, renamed}});
}

inline void deleteTeam(const db::Library& library, const SavedTeam& seen) {
    library.teams().write(std::vector<db::TeamChange>{{.before = seen}});
}

/// Of the sample pack's family, oldest first.
inline QStringList sampleTeamNames(const db::Library& library) {
    QStringList names;
    for (const SavedTeam& saved : library.teams().fitting(*samplePack()).teams)
        names << saved.team.name;
    return names;
}

/// The sample pack without its last creature, Brinefin, which `twoMemberTeam` has.
inline PackData sampleWithoutBrinefin() {
    PackData data = samplePack()->data();
    data.creatures.pop_back();
    for (Sign& sign : data.signs) {
        if (sign.creature == CreatureId{7})
            sign.creature.reset();
    }
    return data;
}

/// What `action` throws, or nothing.
template <class Thrown = Error, class Action>
QString failureOf(const Action& action) {
    try {
        action();
        return {};
    } catch (const Thrown& error) {
        return error.message();
    }
}

inline QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void scribbleOn(const QString& path, qint64 offset) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(offset) || file.write(QByteArray(100, 'x')) != 100)
        qFatal("Cannot write to %s", qPrintable(path));
}

/// Ruins the table of teams in a library's main file, which then still opens.
inline void damageTeams(const QString& path) {
    const QString sql =
        "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'teams'";
    const qint64 offset = db::Connection(path).value(sql).toLongLong();
    scribbleOn(path, offset);
}

} // namespace tensai::test
