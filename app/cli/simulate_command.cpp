#include "app/cli/arena_options.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/text_table.h"
#include "calc/arena/batch.h"
#include "calc/explain/advice.h"
#include "model/names.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

using TeamFiles = PerSide<std::shared_ptr<const std::string>>;

PerSide<PlayerKind> parsePlayers(const std::string& text) {
    const QStringList known = keysOf(termsOf<PlayerKind>());
    const auto refusal = [](const QString& cause) {
        return CLI::ValidationError("--players", cause.toStdString());
    };
    const QStringList names = QString::fromStdString(text).split(u',');
    if (names.size() != enumSize<Side>)
        throw refusal(
            fill(Tr::tr("Name two players with a comma between them, each %1."), alternatives(known)));
    PerSide<PlayerKind> players;
    for (const Side side : every<Side>) {
        const QString& name = names[static_cast<int>(side)];
        const auto kind = parseTerm<PlayerKind>(name);
        if (!kind)
            throw refusal(unknownName(Tr::tr("player"), name, known));
        players[side] = *kind;
    }
    return players;
}

void printTally(const arena::Sample& tally, const PerSide<Team>& teams, PerSide<PlayerKind> players,
                std::optional<arena::System> system) {
    const auto battles = static_cast<double>(tally.battles);
    TextTable table({{Tr::tr("Team")},
                     {Tr::tr("Player")},
                     {Tr::tr("Wins"), Align::Right},
                     {Tr::tr("Share"), Align::Right}});
    for (const Side side : every<Side>) {
        const QString& name = teams[side].name;
        table.addRow({name.isEmpty() ? fill(Tr::tr("Team %1"), indexOf(side) + 1) : name,
                      keyOf(players[side]), asText(tally.wins[side]), oddsText(tally.wins[side] / battles)});
    }
    printText(table.text());
    printLine(fill(Tr::tr("Battles: %1. Draws: %2. Mean length, with its 95% interval: %3."), tally.battles,
                   tally.draws, arena::lengthText(tally, system)));
}

void simulateBattles(Context& context, const TeamFiles& files, SimulationOptions options,
                     std::optional<arena::System> system) {
    PerSide<Team> teams;
    arena::Matchup matchup{context.pack()};
    for (const Side side : every<Side>) {
        teams[side] = context.teamFrom(*files[side]);
        matchup.teams[side] = teams[side].members;
    }
    options.threads = context.threads();
    const arena::Sample tally = arena::playBatch(matchup, system, options);
    if (context.options.json)
        printJson(sampleAsJson(tally, system));
    else
        printTally(tally, teams, options.players, system);
}

} // namespace

void addSimulateCommand(CLI::App& program, Context& context) {
    CLI::App& command = addCommand(program, "simulate", Tr::tr("Play many whole battles between two teams"),
                                   {"simulate mine.txt theirs.txt --battles 1000",
                                    "simulate mine.txt theirs.txt --players greedy,random --seed 7 --json",
                                    "simulate mine.txt theirs.txt --system threat"});
    const auto options = std::make_shared<SimulationOptions>();
    command
        .add_option("--battles", options->battles,
                    fill(Tr::tr("Play this many; %1 if not given"), options->battles).toStdString())
        ->type_name("N")
        ->transform(wholeNumber(1, 1'000'000'000));
    command
        .add_option("--seed", options->seed,
                    Tr::tr("The same seed plays the same battles; 0 if not given").toStdString())
        ->type_name("S")
        ->transform(wholeNumber());
    const QString playersHelp = fill(Tr::tr("Who plays each team: %1; random,random if not given"),
                                     alternatives(keysOf(termsOf<PlayerKind>())));
    command
        .add_option_function<std::string>(
            "--players", [options](const std::string& text) { options->players = parsePlayers(text); },
            playersHelp.toStdString())
        ->type_name("A,B");
    const auto system = addSystemOption(command, TensaiRules::Offered);
    const TeamFiles files{addFileArgument(command, Tr::tr("The first team, as text or a code"), "FIRST"),
                          addFileArgument(command, Tr::tr("The second team"), "SECOND")};
    command.callback(
        [&context, files, options, system] { simulateBattles(context, files, *options, *system); });
}

} // namespace tensai::cli
