#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "calc/explain/advice.h"
#include "model/formats/command_text.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

struct SolveArguments {
    static constexpr int usualDepth = 3;

    int depth = 0; ///< 0 when not given, as is `seconds`.
    double seconds = 0;
    std::size_t megabytes = SolveOptions::defaultMemory >> 20U;

    SolveOptions options(int threads) const {
        SolveOptions options{.threads = threads, .memoryBytes = megabytes << 20U};
        if (seconds > 0)
            options.time = std::chrono::milliseconds(std::llround(seconds * 1000));
        options.depth = depth > 0 ? depth : options.time ? maxDepth : usualDepth;
        return options;
    }
};

Json solutionAsJson(const Solution& solution) {
    Json mixes = Json::array();
    for (const Mix& mix : solution.mixes) {
        Json& odds = mixes.emplace_back(Json::object());
        for (const Command command : mix.commands())
            odds[writeCommand(command).toStdString()] = mix[command];
    }
    Json json{
        {"value", solution.value}, {"depth", solution.depth}, {"mix", mixes}, {"settled", solution.settled}};
    if (const auto& win = solution.forcedWin)
        json["forced_win"] = {{"side", indexOf(win->winner) + 1}, {"turns", win->turns}};
    return json;
}

void printSolution(const Setup& setup, const Solution& solution) {
    const State& state = setup.start();
    if (isOver(state)) {
        printLine(fill(Tr::tr("%1."), standingText(setup, solution)));
        return;
    }
    const QString reach = solution.settled ? Tr::tr("however far one looks")
                                           : counted(solution.depth, Tr::tr("looking one turn ahead"),
                                                     Tr::tr("looking %1 turns ahead"));
    printLine(fill(Tr::tr("%1: %2, %3."), standingText(setup, solution), valueText(solution.value), reach));
    const Naming naming(setup);
    printLine(
        fill(Tr::tr("Your best mix: %1."), mixText(naming, state, Side::First, solution.mixes[Side::First])));
    printLine(fill(Tr::tr("Their best mix: %1."),
                   mixText(naming, state, Side::Second, solution.mixes[Side::Second])));
}

void solvePositions(Context& context, const std::string& path, const SolveArguments& arguments) {
    const std::vector<Position> positions = context.positionsFrom(path);
    const SolveOptions options = arguments.options(context.threads());
    int number = 0;
    for (const Position& position : positions) {
        const Setup setup(*context.pack(), position);
        Solution solution = solve(setup, setup.start(), options);
        // A settled answer is that of the depth asked for too.
        if (solution.settled && (arguments.depth > 0 || !options.time))
            solution.depth = options.depth;
        if (context.options.json) {
            printJson(solutionAsJson(solution));
        } else {
            if (positions.size() > 1)
                printLine(fill(Tr::tr("Position %1"), ++number));
            printSolution(setup, solution);
            printLine();
        }
        flushOutput();
    }
    if (!context.options.json)
        printLine(Tr::tr("You are the first side. A value runs from -1, a sure loss, to +1, a sure win."));
}

std::string checkSeconds(const std::string& text) {
    constexpr double aDay = 86'400;
    const double seconds = QString::fromStdString(text).toDouble();
    if (seconds > 0 && seconds <= aDay)
        return {};
    return Tr::tr("Give a number of seconds above 0 and up to 86400, such as 0.5.").toStdString();
}

} // namespace

void addSolveCommand(CLI::App& program, Context& context) {
    CLI::App& command =
        addCommand(program, "solve", Tr::tr("Say who is ahead, and what each side should pick"),
                   {"solve position.json --depth 4", "solve positions.jsonl --time 0.5 --json"});
    const auto arguments = std::make_shared<SolveArguments>();
    const QString depthHelp =
        fill(Tr::tr("Look this many turns ahead, from 1 to %1; %2 if neither this nor --time is given"),
             maxDepth, SolveArguments::usualDepth);
    command.add_option("--depth", arguments->depth, depthHelp.toStdString())
        ->type_name("D")
        ->transform(wholeNumber(1, maxDepth));
    command
        .add_option("--time", arguments->seconds,
                    Tr::tr("Give the last depth finished in this time, for each position").toStdString())
        ->type_name("SECONDS")
        ->check(checkSeconds);
    command
        .add_option(
            "--memory", arguments->megabytes,
            fill(Tr::tr("Remember positions in at most this much; %1 if not given"), arguments->megabytes)
                .toStdString())
        ->type_name("MB")
        ->transform(wholeNumber(1, 65'536));
    const auto path =
        addFileArgument(command, Tr::tr("A position, many as JSON Lines, or a copied calculation"));
    command.callback([&context, path, arguments] { solvePositions(context, *path, *arguments); });
}

} // namespace tensai::cli
