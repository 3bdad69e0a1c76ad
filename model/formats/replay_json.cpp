#include "model/formats/replay_json.h"

#include "model/fields/fields.h"
#include "model/formats/command_text.h"
#include "model/formats/json_node.h"
#include "model/formats/pack_json.h"
#include "model/formats/team_text.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai {
namespace {

constexpr auto replayKeys =
    std::to_array<std::string_view>({"replay", "revision", "sides", "rounds", "conceded", "pack"});
constexpr auto replaySideKeys = std::to_array<std::string_view>({"player", "team"});
constexpr auto roundKeys = std::to_array<std::string_view>({"commands", "speed_tie", "off_balance"});
constexpr int sideCount = enumSize<Side>;

int numberOfSide(Side side) {
    return static_cast<int>(side) + 1;
}

Side sideNumbered(const JsonNode& node) {
    return static_cast<Side>(node.integer(1, sideCount) - 1);
}

void expectKeys(const JsonNode& node, std::span<const std::string_view> keys) {
    ProblemList problems;
    node.checkKeys(keys, problems);
    problems.throwIfAny();
}

template <class Read>
auto readPair(const JsonNode& node, Read read) {
    const std::vector<JsonNode> items = node.items(sideCount, sideCount);
    return PerSide<decltype(read(node))>{{read(items[0]), read(items[1])}};
}

QByteArray writeRound(const Round& round) {
    Json json{{"commands", Json::array()}};
    for (const Command command : round.commands)
        json["commands"].push_back(writeCommand(command).toStdString());
    if (round.luck.winsSpeedTie != Luck{}.winsSpeedTie)
        json["speed_tie"] = numberOfSide(round.luck.winsSpeedTie);
    if (round.luck.knocksOffBalance != Luck{}.knocksOffBalance)
        json["off_balance"] = round.luck.knocksOffBalance.items;
    return QByteArray::fromStdString(json.dump());
}

Command readRoundCommand(const JsonNode& node) {
    const std::optional<Command> command = parseCommand(node.text());
    if (!command)
        node.fail(fill(Tr::tr("There is no command called %1."), quoted(node.text())));
    return *command;
}

Round readRound(const JsonNode& node) {
    expectKeys(node, roundKeys);
    Round round{readPair(node.required("commands"), readRoundCommand)};
    if (const auto tie = node.find("speed_tie"))
        round.luck.winsSpeedTie = sideNumbered(*tie);
    if (const auto knocks = node.find("off_balance"))
        round.luck.knocksOffBalance = readPair(*knocks, [](const JsonNode& item) { return item.boolean(); });
    return round;
}

QString readShortText(const JsonNode& node) {
    QString text = node.text().simplified();
    if (text.isEmpty() || text.size() > maxNameLength || std::ranges::any_of(text, isControl))
        node.fail(fill(Tr::tr("This must be one line of 1 to %1 characters."), maxNameLength));
    return text;
}

Team readReplayTeam(const Pack& pack, const JsonNode& node) {
    const QString text = node.text();
    if (text.size() > maxReplayTeamLength)
        node.fail(fill(Tr::tr("A team may have at most %1 characters."), maxReplayTeamLength));
    try {
        const std::vector<Team> teams = readTeams(pack, text).teams;
        if (teams.size() > 1)
            throw Error(Tr::tr("This must be one team."));
        requirePlayable(pack, teams.front());
        return teams.front();
    } catch (const Error& error) {
        throw error.within(node.place());
    }
}

QByteArray oneToALine(const QByteArrayList& items) {
    return items.isEmpty() ? "[]" : "[\n  " + items.join(",\n  ") + "\n]";
}

} // namespace

QByteArray writeReplay(const BattleRecord& record) {
    QByteArrayList sides;
    for (const Side side : every<Side>) {
        const QString team = writeTeamText(*record.pack, std::span(&record.teams[side], 1));
        const Json json{{"player", record.players[side].toStdString()}, {"team", team.toStdString()}};
        sides << QByteArray::fromStdString(json.dump());
    }
    QByteArrayList rounds;
    for (const Round& round : record.rounds)
        rounds << writeRound(round);
    const QByteArrayList fields{
        "\"replay\": " + QByteArray::number(replayFormat),
        "\"revision\": " + QByteArray::fromStdString(jsonString(record.packRevision)),
        "\"sides\": " + oneToALine(sides),
        "\"rounds\": " + oneToALine(rounds),
        "\"conceded\": " + (record.conceded ? QByteArray::number(numberOfSide(*record.conceded)) : "null"),
        "\"pack\": " + writePack(record.pack->data()).trimmed()};
    return "{\n" + fields.join(",\n") + "\n}\n";
}

BattleRecord readReplay(const QByteArray& json) {
    const Json document = JsonParser(json, maxReplayBytes).only();
    const JsonNode root(document);
    const auto format = root.find("replay");
    if (!format)
        root.fail(Tr::tr("This is not a replay: it has no field “replay”."));
    if (format->integer(1) > replayFormat)
        format->fail(Tr::tr("This replay comes from a newer version of Tensai Lab. Update to open it."));
    expectKeys(root, replayKeys);

    BattleRecord record{.mode = BattleMode::Replay,
                        .pack = readPack(root.required("pack")),
                        .packRevision = readShortText(root.required("revision")),
                        .openSheets = true};
    record.players = readPair(root.required("sides"), [](const JsonNode& side) {
        expectKeys(side, replaySideKeys);
        return readShortText(side.required("player"));
    });
    record.teams = readPair(root.required("sides"), [&](const JsonNode& side) {
        return readReplayTeam(*record.pack, side.required("team"));
    });
    for (const JsonNode& round : root.required("rounds").items(0, maxRounds))
        record.rounds.push_back(readRound(round));
    if (const auto conceded = root.find("conceded"))
        record.conceded = sideNumbered(*conceded);
    return record;
}

} // namespace tensai
