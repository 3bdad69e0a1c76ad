#include "app/cli/duel_arguments.h"

#include "calc/solver/value.h"
#include "model/text.h"

namespace tensai::cli {

void addDepthOption(CLI::App& command, int& depth) {
    const QString depthHelp =
        fill(Tr::tr("Look this many turns ahead, from 1 to %1; %2 if not given"), maxDepth, usualDuelDepth);
    command.add_option("--depth", depth, depthHelp.toStdString())
        ->type_name("D")
        ->transform(wholeNumber(1, maxDepth));
}

std::shared_ptr<const DuelArguments> DuelArguments::addTo(CLI::App& command) {
    const auto arguments = std::make_shared<DuelArguments>();
    arguments->teamPath = addFileArgument(command, Tr::tr("Your team"));
    command
        .add_option("OPPONENTS", arguments->opponentsPath,
                    Tr::tr("One or more teams; the whole roster if not given").toStdString())
        ->type_name("")
        ->check(checkFileName);
    addDepthOption(command, arguments->depth);
    command.add_flag("--csv", arguments->csv,
                     Tr::tr("Print only the table, for a spreadsheet").toStdString());
    return arguments;
}

std::vector<Member> membersFrom(Context& context, const std::string& path) {
    if (path.empty())
        return rosterOf(*context.pack());
    std::vector<Member> members;
    for (const Team& team : context.teamsFrom(path))
        members.insert(members.end(), team.members.begin(), team.members.end());
    return members;
}

DuelJob::DuelJob(Context& context, const DuelArguments& arguments)
    : pack(*context.pack()), team(context.teamFrom(*arguments.teamPath)),
      opponents(membersFrom(context, arguments.opponentsPath)),
      duels(context.pack(), {.depth = arguments.depth, .threads = context.threads()}) {
    if (arguments.csv && context.options.json)
        throw CLI::ExcludesError("--csv", "--json");
    if (opponents.empty())
        throw Error(Tr::tr("There is no opponent to duel."));
}

} // namespace tensai::cli
