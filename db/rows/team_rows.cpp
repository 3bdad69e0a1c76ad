#include "db/rows/team_rows.h"

#include "db/sql/connection.h"
#include "model/error.h"
#include "model/names.h"
#include "model/text.h"

namespace tensai::db {
namespace {

/// One of the four 16-bit ids in a column such as `members.packed_moves`, where 0 is none.
template <class Id>
std::optional<Id> unpack(std::uint64_t packed, unsigned place) {
    const auto id = static_cast<std::uint16_t>(packed >> (16 * place));
    return id == 0 ? std::nullopt : std::optional(Id{id});
}

Member memberIn(const Query& row) {
    const auto choices = row.number<std::uint64_t>(1);
    const auto moves = row.number<std::uint64_t>(2);
    Member member{.creature = unpack<CreatureId>(choices, 0).value_or(CreatureId{}),
                  .build = {.sign = unpack<SignId>(choices, 1),
                            .innerSign = unpack<SignId>(choices, 2),
                            .weapon = unpack<WeaponId>(moves, 3),
                            .trinket = unpack<TrinketId>(choices, 3)},
                  .nickname = row.text(3)};
    for (unsigned place = 0; place < movesPerMember; ++place) {
        if (const auto move = unpack<MoveId>(moves, place))
            member.build.moves.push_back(*move);
    }
    return member;
}

} // namespace

TeamReader::TeamReader(Connection& connection)
    : teams_(connection, "SELECT id, revision, nullif(folder, ''), name, pack FROM teams "
                         "WHERE id BETWEEN ? AND ? ORDER BY id"),
      members_(connection, "SELECT team, packed_choices, packed_moves, nullif(nickname, '') FROM members "
                           "WHERE team BETWEEN ? AND ? ORDER BY team, place"),
      revision_(connection, "SELECT revision FROM teams WHERE id = ?") {}

std::vector<SavedTeam> TeamReader::read(TeamId first, TeamId last) {
    std::vector<SavedTeam> teams;
    for (teams_.run(first, last); teams_.next();) {
        teams.push_back({.id = teams_.number<TeamId>(0),
                         .revision = teams_.number(1),
                         .folder = teams_.text(2),
                         .team = {.name = teams_.text(3)},
                         .pack = teams_.number<PackId>(4)});
        teams.back().team.members.reserve(teamSize);
    }
    auto owner = teams.begin();
    for (members_.run(first, last); members_.next();) {
        const auto id = members_.number<TeamId>(0);
        while (owner != teams.end() && owner->id < id)
            ++owner;
        if (owner != teams.end() && owner->id == id)
            owner->team.members.push_back(memberIn(members_));
    }
    return teams;
}

std::optional<SavedTeam> TeamReader::read(TeamId id) {
    std::vector<SavedTeam> teams = read(id, id);
    return teams.empty() ? std::nullopt : std::optional(std::move(teams.front()));
}

std::optional<std::int64_t> TeamReader::revisionOf(TeamId id) {
    std::optional<std::int64_t> revision;
    for (revision_.run(id); revision_.next();)
        revision = revision_.number(0);
    return revision;
}

TeamWriter::TeamWriter(Connection& connection)
    : revision_(
          connection.value("UPDATE team_clock SET revision = revision + 1 RETURNING revision").toLongLong()),
      putTeam_(connection, "INSERT INTO teams (id, pack, revision, folder, name) VALUES (?, ?, ?, ?, ?) "
                           "ON CONFLICT DO UPDATE SET revision = excluded.revision, "
                           "folder = excluded.folder, name = excluded.name"),
      addMember_(connection, "INSERT INTO members (team, place, pack, creature, nickname, sign, inner_sign, "
                             "move_1, move_2, move_3, weapon, trinket) "
                             "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
      removeTeam_(connection, "DELETE FROM teams WHERE id = ?") {}

SavedTeam TeamWriter::add(SavedTeam saved) {
    putTeam_.run(QVariant(), saved.pack, revision_, saved.folder, saved.team.name);
    saved.id = putTeam_.insertedId<TeamId>();
    saved.revision = revision_;
    addMembers(saved);
    return saved;
}

void TeamWriter::put(const SavedTeam& saved) {
    remove(saved.id);
    putHeading(saved);
    addMembers(saved);
}

void TeamWriter::putHeading(const SavedTeam& saved) {
    putTeam_.run(saved.id, saved.pack, revision_, saved.folder, saved.team.name);
}

void TeamWriter::remove(TeamId id) {
    removeTeam_.run(id);
}

void TeamWriter::addMembers(const SavedTeam& saved) {
    int place = 0;
    for (const auto& [creature, build, nickname] : saved.team.members) {
        if (build.moves.size() > movesPerMember)
            throw Error(quoted(saved.team.name),
                        fill(Tr::tr("A member has at most %1 moves."), movesPerMember));
        addMember_.run(saved.id, place++, saved.pack, creature, nickname, build.sign, build.innerSign,
                       build.moveAt(0), build.moveAt(1), build.moveAt(2), build.weapon, build.trinket);
    }
}

} // namespace tensai::db
