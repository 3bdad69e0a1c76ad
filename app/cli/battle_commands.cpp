#include "app/cli/battle_terminal.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/core/files.h"
#include "calc/battle/review.h"
#include "calc/battle/sparring.h"
#include "model/formats/replay_json.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

struct BattleOptions {
    std::vector<std::string> teams;
    std::string strength;
    bool openSheets = false;
    std::optional<std::uint64_t> seed;
    std::optional<std::int64_t> resume;
    std::string replay;
};

BattleSession startBattle(Context& context, const BattleOptions& options) {
    const std::optional<Strength> strength = parseTerm<Strength>(QString::fromStdString(options.strength));
    if (options.teams.size() < (strength ? 1U : 2U))
        throw CLI::ValidationError(
            Tr::tr("Give two teams to referee, or one or two with --spar.").toStdString());
    if (std::ranges::count(options.teams, "-") > 0 || context.options.pack == "-")
        throw CLI::ValidationError(
            Tr::tr("Standard input is for the commands, so no file can be “-”.").toStdString());

    const Pack& pack = *context.pack();
    const std::uint64_t seed = options.seed.value_or(freshSeed());
    BattleRecord record = newBattleRecord(
        strength ? BattleMode::Sparring : BattleMode::Referee, pack,
        {{context.teamFrom(options.teams.front()),
          options.teams.size() > 1 ? context.teamFrom(options.teams.back()) : surpriseTeam(pack, seed)}});
    record.seed = seed;
    record.openSheets = options.openSheets;
    if (strength)
        setStrength(record, *strength);
    return {context.options.pack.empty() ? &context.library() : nullptr, std::move(record)};
}

BattleSession resumeBattle(Context& context, BattleId id) {
    BattleSession session(context.library(), id);
    const BattleMode mode = session.record().mode;
    if (mode != BattleMode::Sparring && mode != BattleMode::Referee)
        throw Error(
            Tr::tr("Only sparring and refereed battles are played here. Open this one in the window."));
    return session;
}

void runBattle(Context& context, const BattleOptions& options) {
    BattleSession session =
        options.resume ? resumeBattle(context, BattleId{*options.resume}) : startBattle(context, options);
    printLine(session.id() == BattleId{}
                  ? Tr::tr("With --pack, the battle is not saved in the library.")
                  : fill(Tr::tr("This is battle %1, saved turn by turn. Take it up again with --resume %1."),
                         static_cast<std::int64_t>(session.id())));
    printLine(termsText(session.record()));
    printLine(Tr::tr("Type help to see every command."));
    printLine();
    printReports(session, session.battle().lastMoment());
    playOnTerminal(session);
    if (!options.replay.empty())
        writeFile(QString::fromStdString(options.replay), session.replayFile());
}

BattleSession replayIn(const std::string& path) {
    const QByteArray json = readFile(QString::fromStdString(path), maxReplayBytes);
    return Context::within(path, [&] { return BattleSession(nullptr, readReplay(json)); });
}

void showReplay(const Context& context, const std::string& path, bool reviews) {
    const BattleSession session = replayIn(path);
    const Battle& battle = session.battle();
    std::vector<Appraisal> appraisals;
    for (std::size_t moment = 0; reviews && moment <= battle.lastMoment(); ++moment)
        appraisals.push_back(appraise(battle, moment));
    if (!context.options.json) {
        printReports(session, 0);
        for (const Slip& slip : turningPoints(appraisals))
            printLine(slipText(battle, slip));
        return;
    }
    const BattleStanding standing = battle.standing();
    Json json{{"turns", standing.turns},
              {"over", standing.over},
              {"winner", standing.winner ? Json(indexOf(*standing.winner) + 1) : Json()}};
    for (const Appraisal& appraisal : appraisals)
        json["values"].push_back(appraisal.value);
    printJson(json);
}

void addBattleOptions(CLI::App& battle, BattleOptions& options) {
    const auto add = [&](const char* name, auto& value, const char* type, const QString& meaning) {
        return battle.add_option(name, value, meaning.toStdString())->type_name(type);
    };
    std::vector<std::string> strengths;
    strengths.reserve(enumSize<Strength>);
    for (const Strength strength : every<Strength>)
        strengths.push_back(keyOf(strength).toStdString());
    const auto [first, second] =
        addTeamArguments(battle, options.teams, Tr::tr("The first side's team"),
                         Tr::tr("The second side's; a sparring partner without one gets a surprise"));
    const std::array terms{
        first, second,
        add("--spar", options.strength, "LEVEL", Tr::tr("Play the first team against the solver"))
            ->check(CLI::IsMember(strengths, CLI::ignore_case)),
        add("--seed", options.seed, "N", Tr::tr("The same number repeats the luck and the partner's choices"))
            ->transform(wholeNumber()),
        battle.add_flag("--open-sheets", options.openSheets,
                        Tr::tr("Let the sparring partner know your builds").toStdString())};
    CLI::Option* resume = add("--resume", options.resume, "N", Tr::tr("Take up a saved battle"))
                              ->transform(wholeNumber(1, std::numeric_limits<std::int64_t>::max()));
    for (CLI::Option* term : terms)
        resume->excludes(term);
    add("--replay", options.replay, "FILE", Tr::tr("Write a replay file at the end"))->check(checkOutputName);
}

} // namespace

void addBattleCommands(CLI::App& program, Context& context) {
    CLI::App& battle = addCommand(program, "battle", Tr::tr("Referee a battle, or spar with the solver"),
                                  {"battle mine.txt --spar medium",
                                   "battle first.txt second.txt --replay final.json", "battle --resume 3"});
    const auto options = std::make_shared<BattleOptions>();
    addBattleOptions(battle, *options);
    battle.callback([&context, options] { runBattle(context, *options); });

    CLI::App& replay = addCommand(program, "replay", Tr::tr("Print the log of a replay file"),
                                  {"replay final.json", "replay final.json --review"});
    const CLI::Option* review =
        replay.add_flag("--review")->description(Tr::tr("Add the choices that cost most").toStdString());
    replay.callback([&context, review, path = addFileArgument(replay, Tr::tr("A replay"))] {
        showReplay(context, *path, review->count() > 0);
    });
}

} // namespace tensai::cli
