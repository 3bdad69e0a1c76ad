#include "db/rows/battle_rows.h"

#include "db/sql/connection.h"
#include "model/error.h"
#include "model/formats/command_text.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::db {
namespace {

void requireSoundBattle(const Connection& connection, bool holds) {
    if (!holds)
        throw Error(connection.path(), Tr::tr("The library's record of this battle is damaged."));
}

Member battleMemberIn(const Query& row) {
    Member member{.creature = row.number<CreatureId>(1),
                  .build = {.sign = row.optional<SignId>(3),
                            .innerSign = row.optional<SignId>(4),
                            .weapon = row.optional<WeaponId>(5),
                            .trinket = row.optional<TrinketId>(6)},
                  .nickname = row.text(2)};
    for (int slot = 0; slot < movesPerMember; ++slot) {
        if (const auto move = row.optional<MoveId>(7 + slot))
            member.build.moves.push_back(*move);
    }
    return member;
}

void readBattleSides(Connection& connection, BattleId id, BattleRecord& record) {
    Query side = connection.run("SELECT side, player, team FROM battle_sides WHERE battle = ?", id);
    while (side.next()) {
        record.players[side.number<Side>(0)] = side.text(1);
        record.teams[side.number<Side>(0)].name = side.text(2);
    }
    Query row = connection.run("SELECT side, creature, nickname, sign, inner_sign, weapon, trinket, move_1, "
                               "move_2, move_3 FROM battle_members WHERE battle = ? ORDER BY side, place",
                               id);
    while (row.next()) {
        const Member& member = record.teams[row.number<Side>(0)].members.emplace_back(battleMemberIn(row));
        requireSoundBattle(connection, hasAllIds(*record.pack, member));
    }
}

void readBattleRounds(Connection& connection, BattleId id, BattleRecord& record) {
    Query row = connection.run("SELECT first_command, second_command, first_knocks, second_knocks, speed_tie "
                               "FROM battle_rounds WHERE battle = ? ORDER BY number",
                               id);
    const auto command = [&](int column) {
        const std::optional<Command> parsed = parseCommand(row.text(column));
        requireSoundBattle(connection, parsed.has_value());
        return *parsed;
    };
    while (row.next()) {
        record.rounds.push_back({{{command(0), command(1)}},
                                 {row.number<Side>(4), {{row.number<bool>(2), row.number<bool>(3)}}}});
    }
}

} // namespace

void writeBattleSides(Connection& connection, BattleId id, const BattleRecord& record) {
    connection.run("DELETE FROM battle_sides WHERE battle = ?", id);
    Query addMember(connection, "INSERT INTO battle_members VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Side side : every<Side>) {
        const Team& team = record.teams[side];
        connection.run("INSERT INTO battle_sides VALUES (?, ?, ?, ?)", id, side, record.players[side],
                       team.name);
        int place = 0;
        for (const Member& member : team.members) {
            const Build& build = member.build;
            addMember.run(id, side, place++, member.creature, member.nickname, build.sign, build.innerSign,
                          build.weapon, build.trinket, build.moveAt(0), build.moveAt(1), build.moveAt(2));
        }
    }
}

void appendBattleHistory(Connection& connection, BattleId id, const BattleRecord& record) {
    const auto rowsIn = [&](const QString& table) {
        return connection.value("SELECT count(*) FROM " + table + " WHERE battle = ?", id).toLongLong();
    };
    Query addRound(connection, "INSERT INTO battle_rounds VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (qsizetype number = rowsIn("battle_rounds"); number < std::ssize(record.rounds); ++number) {
        const auto& [commands, luck] = record.rounds[number];
        addRound.run(id, number, writeCommand(commands[Side::First]), writeCommand(commands[Side::Second]),
                     luck.knocksOffBalance[Side::First], luck.knocksOffBalance[Side::Second],
                     luck.winsSpeedTie);
    }
    if (!record.chat)
        return;
    Query addMessage(connection, "INSERT INTO battle_messages VALUES (?, ?, ?)");
    for (qsizetype number = rowsIn("battle_messages"); number < record.chat->messages.size(); ++number)
        addMessage.run(id, number, record.chat->messages[number]);
}

void readBattleRows(Connection& connection, BattleId id, BattleRecord& record) {
    readBattleSides(connection, id, record);
    readBattleRounds(connection, id, record);
    if (!record.chat) {
        requireSoundBattle(connection, record.hasBothTeams());
        return;
    }
    Query row = connection.run("SELECT code FROM battle_messages WHERE battle = ? ORDER BY number", id);
    while (row.next())
        record.chat->messages << row.text(0);
    requireSoundBattle(connection, record.chat->messages.size() > static_cast<int>(record.chat->seat));
}

} // namespace tensai::db
