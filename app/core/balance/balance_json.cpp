#include "app/core/balance/balance_json.h"

#include "app/core/analysis_text.h"
#include "app/core/balance/goal_text.h"
#include "model/formats/json_node.h"
#include "model/formats/pack_json.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai {
namespace {

constexpr EnumMap<FlawKind, const char*> flawKeys{{"walls", "locks", "knockouts"}};
constexpr EnumMap<Combination, const char*> combinationKeys{{"flames", "juggled", "unstable"}};
constexpr EnumMap<BalanceGoal, const char*> goalKeys{
    {"even_creatures", "variety", "no_flaws", "combinations", "underdogs", "battle_length"}};
constexpr std::array statusKeys{"met", "missed", "unmeasured"};

Json nameOrNull(const Entry* entry) {
    return entry != nullptr ? Json(entry->name.toStdString()) : Json();
}

Json figureOrNull(std::optional<double> figure) {
    return figure ? Json(*figure) : Json();
}

Json buildJson(const Pack& pack, const Build& build) {
    Json moves = Json::array();
    for (const MoveId move : build.moves)
        moves.push_back(nameOrNull(&pack.moves[move]));
    return {{"sign", nameOrNull(pack.signs.find(build.sign))},
            {"inner_sign", nameOrNull(pack.signs.find(build.innerSign))},
            {"moves", moves},
            {"weapon", nameOrNull(pack.weapons.find(build.weapon))},
            {"trinket", nameOrNull(pack.trinkets.find(build.trinket))}};
}

Json standingJson(const Pack& pack, const CreatureStanding& standing) {
    const Creature& creature = pack.creatures[standing.readyMade.creature];
    Json json{{"id", indexOf(creature.id)},
              {"creature", nameOrNull(&creature)},
              {"mean", standing.mean},
              {"mix", standing.mixShare},
              {"build", buildJson(pack, standing.readyMade.build)}};
    if (standing.best) {
        json["best_build"] = buildJson(pack, standing.best->build);
        json["best_mean"] = standing.bestMean;
    }
    return json;
}

Json recordJson(const PlayRecord& record) {
    Json json{{"played", record.battles}, {"lengths", record.lengths}, {"combinations", Json::array()}};
    if (record.battles == 0)
        return json;
    json["median_turns"] = record.medianTurns();
    json["win_rate"] = record.winRate();
    for (const Action action : every<Action>)
        json["actions"][keyOf(action).toStdString()] = record.shareOf(action);
    for (const auto& [oneTwo, times] : record.oneTwos)
        json["combinations"].push_back({{"kind", combinationKeys[oneTwo.kind]},
                                        {"first", oneTwo.opener.toStdString()},
                                        {"then", oneTwo.finisher.toStdString()},
                                        {"times", times}});
    return json;
}

double figureAt(const Json& object, const std::string& key) {
    return object.at(key).get<double>();
}

Baseline readBaseline(const Json& json) {
    const JsonNode root(json);
    Baseline baseline{root.required("pack").text(), root.required("family").text(),
                      root.required("depth").integer(1)};
    for (const JsonNode& node : root.required("ranking").items(2, maxBalanceRoster))
        baseline.means.push_back({static_cast<CreatureId>(node.required("id").integer(
                                      1, std::numeric_limits<std::uint16_t>::max())),
                                  node.required("creature").text(),
                                  figureAt(json.at("ranking").at(baseline.means.size()), "mean")});
    for (const FlawKind kind : every<FlawKind>)
        baseline.flaws[kind] = static_cast<int>(
            root.required(flawKeys[kind]).items(0, maxBalanceRoster * maxBalanceRoster).size());
    const auto wasPlayed = [&](const char* key) {
        return root.required(key).required("played").integer() > 0;
    };
    if (wasPlayed("duels")) {
        for (const Action action : every<Action>)
            baseline.actionShares[action] =
                figureAt(json.at("duels").at("actions"), keyOf(action).toStdString());
        baseline.duelTurns = figureAt(json.at("duels"), "median_turns");
    }
    if (wasPlayed("underdog_duels"))
        baseline.underdogWins = figureAt(json.at("underdog_duels"), "win_rate");
    if (wasPlayed("team_battles"))
        baseline.teamTurns = figureAt(json.at("team_battles"), "median_turns");
    return baseline;
}

Baseline readReport(const Json& json) {
    try {
        return readBaseline(json);
    } catch (const Json::exception&) {
        throw Error(Tr::tr("A figure of this balance report is missing, or is not a number."));
    }
}

} // namespace

Json balanceJson(const BalanceReport& report, const std::optional<Baseline>& baseline) {
    const Pack& pack = *report.pack;
    Json json{{"pack", pack.name().toStdString()},
              {"family", pack.family().toStdString()},
              {"revision", pack.revision().toStdString()},
              {"depth", report.depth},
              {"searched", report.hasBestBuilds()},
              {"choices", Json::array()},
              {"duels", recordJson(report.duels)},
              {"underdog_duels", recordJson(report.underdogDuels)},
              {"team_battles", recordJson(report.teamBattles)}};
    for (const BalanceGoal which : every<BalanceGoal>)
        json["goals"][goalKeys[which]] = {{"status", statusKeys.at(indexOf(statusOf(which, report)))},
                                          {"aim", aimOf(which).toStdString()},
                                          {"found", figureOf(which, report).toStdString()}};
    for (const CreatureStanding& standing : report.ranking)
        json["ranking"].push_back(standingJson(pack, standing));
    for (const Popularity& item : report.popularity)
        json["choices"].push_back({{"list", keyOf(item.list).toStdString()},
                                   {"name", item.name.toStdString()},
                                   {"taken", item.taken},
                                   {"offered", item.offered}});
    for (const char* key : flawKeys)
        json[key] = Json::array();
    for (const Flaw& flaw : report.flaws)
        json[flawKeys[flaw.kind]].push_back(
            {{"creature", nameOrNull(&pack.creatures[flaw.culprit])},
             {"against", nameOrNull(&pack.creatures[flaw.victim])},
             {"move", flaw.move.isEmpty() ? Json() : Json(flaw.move.toStdString())},
             {"proven", flaw.proven}});
    if (!baseline)
        return json;
    json["moved"] = Json::array();
    for (const MovedFigure& figure : whatMoved(*baseline, baselineOf(report)))
        json["moved"].push_back({{"figure", figure.name.toStdString()},
                                 {"before", figureOrNull(figure.before)},
                                 {"after", figureOrNull(figure.after)}});
    return json;
}

Baseline baselineFrom(const QByteArray& json, const BalanceOptions& options, const Progress& progress) {
    const Json document = JsonParser(json, maxPackBytes).only();
    if (!document.contains("ranking"))
        return baselineOfPack(readPack(json), options, progress);
    Baseline baseline = readReport(document);
    if (baseline.depth != options.solving.depth)
        throw Error(fill(Tr::tr("That report looks %1 and this one %2, so their figures cannot be compared."),
                         depthText(baseline.depth), depthText(options.solving.depth)));
    return baseline;
}

} // namespace tensai
