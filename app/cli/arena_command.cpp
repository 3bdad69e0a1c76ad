#include "app/cli/arena_console.h"
#include "app/cli/arena_options.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/text_table.h"
#include "calc/arena/narration.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

struct ArenaOptions {
    std::vector<std::string> teams;
    std::shared_ptr<const std::optional<arena::System>> system;
    std::optional<std::string> stage;
    std::optional<std::string> script;
    std::optional<std::int64_t> compare;
    std::uint64_t seed = 0;
    bool watch = false;
    bool addsThreat = false;
    bool listsStages = false;
};

[[noreturn]] void refuseArenaUsage(const QString& cause) {
    throw CLI::ValidationError(cause.toStdString());
}

void listStages(Context& context) {
    TextTable table(
        {{Tr::tr("Stage"), Align::Right}, {Tr::tr("Name")}, {Tr::tr("Sides")}, {Tr::tr("Reward")}});
    Json json = Json::array();
    for (const arena::Stage& stage : arena::builtInStages(*context.pack())) {
        json.push_back({{"name", stage.name.toStdString()}, {"reward", stage.reward.toStdString()}});
        table.addRow({asText(json.size()), stage.name,
                      fill(Tr::tr("%1 against %2"), stage.party.size(), stage.enemies.size()), stage.reward});
    }
    if (context.options.json)
        printJson(json);
    else
        printText(table.text());
}

arena::Stage stageFrom(Context& context, const std::string& numberOrPath) {
    const Pack& pack = *context.pack();
    bool isNumber = false;
    const int number = QString::fromStdString(numberOrPath).toInt(&isNumber);
    if (isNumber) {
        const std::vector<arena::Stage> stages = arena::builtInStages(pack);
        if (number < 1 || number > std::ssize(stages))
            refuseArenaUsage(fill(Tr::tr("The built-in stages are numbered 1 to %1."), stages.size()));
        return stages[number - 1];
    }
    const QByteArray json = context.textFrom(numberOrPath, arena::maxStageBytes).toUtf8();
    return Context::within(numberOrPath, [&] { return arena::readStage(pack, json); });
}

arena::Matchup matchupFrom(Context& context, const ArenaOptions& options) {
    if (options.teams.size() != (options.stage ? 1 : 2))
        refuseArenaUsage(Tr::tr("Give two teams, or one team and --stage."));
    const arena::System system =
        options.system->value_or(options.stage ? arena::System::Threat : arena::System::Queue);
    if (options.stage && !isOnField(system))
        refuseArenaUsage(Tr::tr("A stage needs the field: give --system threat or --system states."));
    if (options.addsThreat && !options.compare && system != arena::System::States)
        refuseArenaUsage(Tr::tr("--with-threat goes with --system states."));
    arena::Matchup matchup{.pack = context.pack(), .system = system, .addsThreat = options.addsThreat};
    for (std::size_t side = 0; side < options.teams.size(); ++side)
        matchup.teams.items[side] = context.teamFrom(options.teams[side]).members;
    if (options.stage)
        matchup.stage = stageFrom(context, *options.stage);
    return matchup;
}

void compareSystems(Context& context, const arena::Matchup& matchup, const ArenaOptions& options) {
    const SimulationOptions batch{
        *options.compare, options.seed, {{PlayerKind::Easy, PlayerKind::Easy}}, context.threads()};
    TextTable table({{Tr::tr("System")},
                     {Tr::tr("First team wins")},
                     {Tr::tr("Mean length")},
                     {Tr::tr("Draws"), Align::Right},
                     {Tr::tr("Out of time"), Align::Right}});
    Json json = Json::array();
    for (const auto system : comparableSystems(matchup)) {
        const arena::Sample sample = playBatch(matchup, system, batch);
        json.push_back(sampleAsJson(sample, system));
        table.addRow({arena::nameOf(system), winRateText(sample), lengthText(sample, system),
                      asText(sample.draws), asText(sample.outOfTime)});
    }
    if (context.options.json) {
        printJson(json);
        return;
    }
    printText(table.text());
    printLine(fill(Tr::tr("Battles under each system: %1. In brackets, the 95% confidence interval."),
                   batch.battles));
}

void printBoutAsJson(const arena::Bout& bout) {
    Json json{{"system", keyOf(bout.cast().system()).toStdString()},
              {"turns", bout.time()},
              {"out_of_time", bout.ranOutOfTime()},
              {"winner", bout.verdict() == Verdict::Draw
                             ? Json()
                             : Json(bout.verdict() == Verdict::FirstWins ? 1 : 2)}};
    for (const QString& line : logLinesOf(bout))
        json["log"].push_back(line.toStdString());
    printJson(json);
}

void playLive(const Context& context, arena::Driver& driver) {
    const arena::Bout& bout = driver.bout();
    for (std::size_t told = 0; driver.step();) {
        for (; told < bout.log().size() && !context.options.json; ++told)
            printLine(logLineOf(bout.cast(), bout.log()[told]));
    }
    if (context.options.json)
        printBoutAsJson(bout);
    else
        printLine(verdictText(bout));
}

/// A script that goes wrong prints no log, since half of one could pass for a result.
void playScript(Context& context, const arena::Cast& cast, const ArenaOptions& options) {
    const QString text = context.textFrom(*options.script, arena::maxScriptBytes);
    std::optional<arena::ScriptPlayer> player;
    std::optional<arena::Driver> driver;
    Context::within(*options.script, [&] {
        if (!player.emplace(text).firstUnusedLine())
            throw Error(Tr::tr("It holds no orders. To let the computer play, give --watch."));
        driver.emplace(cast, arena::diceFor(options.seed), &*player).run();
    });
    if (context.options.json) {
        printBoutAsJson(driver->bout());
    } else {
        for (const QString& line : logLinesOf(driver->bout()))
            printLine(line);
    }
    if (const auto line = player->firstUnusedLine())
        printNote(fill(Tr::tr("The battle ended before line %1 of the script was needed."), *line));
}

void runArena(Context& context, const ArenaOptions& options) {
    if (options.listsStages) {
        listStages(context);
        return;
    }
    const bool onConsole = !options.script && !options.watch && !options.compare;
    if (onConsole &&
        (std::ranges::count(options.teams, "-") > 0 || options.stage == "-" || context.options.pack == "-"))
        refuseArenaUsage(Tr::tr("Standard input is for your orders, so no file can be “-”."));
    const arena::Matchup matchup = matchupFrom(context, options);
    if (options.compare) {
        compareSystems(context, matchup, options);
        return;
    }
    const arena::Cast cast(matchup);
    if (options.script) {
        playScript(context, cast, options);
        return;
    }
    if (onConsole && matchup.stage)
        printNote(fill(Tr::tr("%1. %2"), matchup.stage->name, matchup.stage->description));
    ConsolePlayer console;
    arena::ScriptPlayer nobody({});
    arena::Driver driver(cast, arena::diceFor(options.seed),
                         onConsole ? static_cast<arena::Player*>(&console) : &nobody);
    playLive(context, driver);
}

} // namespace

void addArenaCommand(CLI::App& program, Context& context) {
    CLI::App& command =
        addCommand(program, "arena", Tr::tr("Play or compare teams under four other battle systems"),
                   {"arena mine.txt theirs.txt --system ticks", "arena mine.txt --stage 1 --system states",
                    "arena mine.txt --stage my-stage.json --script orders.txt",
                    "arena mine.txt theirs.txt --compare 500"});
    const auto options = std::make_shared<ArenaOptions>();
    const auto add = [&](const char* name, auto& value, const char* type, const QString& meaning) {
        return command.add_option(name, value, meaning.toStdString())->type_name(type);
    };
    const auto flag = [&](const char* name, bool& value, const QString& meaning) {
        return command.add_flag(name, value, meaning.toStdString());
    };
    addTeamArguments(command, options->teams, Tr::tr("Your team"),
                     Tr::tr("The other team, unless there is a stage"));
    options->system = addSystemOption(command, TensaiRules::NotOffered);
    add("--stage", options->stage, "N|FILE",
        Tr::tr("Fight a built-in stage or a stage file, under threat if no system is given"))
        ->check(checkFileName);
    flag("--stages", options->listsStages, Tr::tr("List the built-in stages"));
    flag("--with-threat", options->addsThreat, Tr::tr("Add threat to continuous states"));
    add("--seed", options->seed, "S", Tr::tr("The same seed and orders give the same battle; 0 if not given"))
        ->transform(wholeNumber());
    CLI::Option* script =
        add("--script", options->script, "FILE", Tr::tr("Take the orders from this file, not the console"))
            ->check(checkFileName);
    CLI::Option* watch =
        flag("--watch", options->watch, Tr::tr("Let the computer play both sides"))->excludes(script);
    add("--compare", options->compare, "N",
        Tr::tr("Play this many battles under each system, and compare them"))
        ->transform(wholeNumber(1, 1'000'000'000))
        ->excludes(script, watch, command.get_option("--system"));
    command.callback([&context, options] { runArena(context, *options); });
}

} // namespace tensai::cli
