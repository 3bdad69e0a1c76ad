#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/text_table.h"
#include "calc/battle/simulation.h"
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

void printTally(const Tally& tally, const PerSide<Team>& teams, PerSide<PlayerKind> players) {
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
    printLine(fill(Tr::tr("Battles: %1. Draws: %2. Turns in a battle, on average: %3."), tally.battles,
                   tally.draws, QString::number(tally.turns / battles, 'f', 1)));
}

void simulateBattles(Context& context, const TeamFiles& files, SimulationOptions options) {
    PerSide<Team> teams;
    Position start;
    for (const Side side : every<Side>) {
        teams[side] = context.teamFrom(*files[side]);
        start[side] = freshParty(*context.pack(), teams[side].members);
    }
    options.threads = context.threads();
    const Tally tally = simulate(Setup(*context.pack(), start), options);
    if (context.options.json)
        printJson({{"battles", tally.battles},
                   {"turns", tally.turns},
                   {"wins", tally.wins.items},
                   {"draws", tally.draws}});
    else
        printTally(tally, teams, options.players);
}

} // namespace

void addSimulateCommand(CLI::App& program, Context& context) {
    CLI::App& command = addCommand(program, "simulate", Tr::tr("Play many whole battles between two teams"),
                                   {"simulate mine.txt theirs.txt --battles 1000",
                                    "simulate mine.txt theirs.txt --players greedy,random --seed 7 --json"});
    const auto options = std::make_shared<SimulationOptions>();
    command
        .add_option("--battles", options->battles,
                    fill(Tr::tr("Play this many; %1 if not given"), options->battles).toStdString())
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000'000).description(""));
    command
        .add_option("--seed", options->seed,
                    Tr::tr("The same seed plays the same battles; 0 if not given").toStdString())
        ->type_name("S");
    const QString playersHelp = fill(Tr::tr("Who plays each team: %1; random,random if not given"),
                                     alternatives(keysOf(termsOf<PlayerKind>())));
    command
        .add_option_function<std::string>(
            "--players", [options](const std::string& text) { options->players = parsePlayers(text); },
            playersHelp.toStdString())
        ->type_name("A,B");
    const TeamFiles files{addFileArgument(command, Tr::tr("The first team, as text or a code"), "FIRST"),
                          addFileArgument(command, Tr::tr("The second team"), "SECOND")};
    command.callback([&context, files, options] { simulateBattles(context, files, *options); });
}

} // namespace tensai::cli
