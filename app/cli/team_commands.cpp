#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "db/library.h"
#include "model/formats/team_code.h"
#include "model/formats/team_text.h"
#include "model/legality.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

#include <map>

namespace tensai::cli {
namespace {

Json teamAsJson(const Pack& pack, const Team& team) {
    return {{"name", team.name.toStdString()},
            {"code", writeTeamCode(pack, team).toStdString()},
            {"text", writeTeamText(pack, {&team, 1}).toStdString()}};
}

const char* severityKey(Severity severity) {
    switch (severity) {
    case Severity::Hint: return "hint";
    case Severity::Unfinished: return "unfinished";
    default: return "illegal";
    }
}

void encodeTeams(Context& context, const std::string& path) {
    for (const Team& team : context.teamsFrom(path)) {
        if (context.options.json)
            printJson(teamAsJson(*context.pack(), team));
        else
            printLine(writeTeamCode(*context.pack(), team));
    }
}

void decodeTeam(Context& context, const std::vector<std::string>& words) {
    QStringList pieces;
    for (const std::string& word : words)
        pieces << QString::fromStdString(word);
    const QString text = pieces == QStringList("-") ? context.textFrom("-") : pieces.join(u' ');
    const Pack& pack = *context.pack();
    const Team team = readTeamCode(pack, text);
    if (context.options.json)
        printJson(teamAsJson(pack, team));
    else
        printText(writeTeamText(pack, {&team, 1}));
}

Json teamProblemsAsJson(const std::vector<TeamProblem>& problems) {
    Json list = Json::array();
    for (const TeamProblem& problem : problems) {
        list.push_back({{"severity", severityKey(problem.severity)},
                        {"member", problem.member ? Json(*problem.member + 1) : Json()},
                        {"sentence", problem.sentence.toStdString()}});
    }
    return list;
}

void checkTeams(Context& context, const std::string& path) {
    int number = 0;
    for (const Team& team : context.teamsFrom(path)) {
        ++number;
        const std::vector<TeamProblem> problems = checkTeam(*context.pack(), team);
        const bool legal = isLegal(problems);
        if (!legal)
            context.markFailed();
        if (context.options.json) {
            printJson({{"name", team.name.toStdString()},
                       {"legal", legal},
                       {"problems", teamProblemsAsJson(problems)}});
            continue;
        }
        const QString name = team.name.isEmpty() ? fill(Tr::tr("Team %1"), number) : quoted(team.name);
        printLine(fill(legal ? Tr::tr("%1 is legal.") : Tr::tr("%1 is not legal."), name));
        for (const TeamProblem& problem : problems)
            printLine("  " + (problem.severity == Severity::Hint ? fill(Tr::tr("Hint: %1"), problem.sentence)
                                                                 : problem.sentence));
    }
}

void importTeams(Context& context, const std::string& path, const std::string& folder) {
    // Read first, so that bad input leaves the library as it was.
    const std::vector<Team> teams = context.teamsFrom(path);
    const Workspace& workspace = context.workspace();
    workspace.library().teams().add(workspace.packId(), teams, QString::fromStdString(folder).trimmed());
    if (context.options.json)
        printJson({{"saved", teams.size()}});
    else
        printLine(counted(std::ssize(teams), Tr::tr("Saved one team."), Tr::tr("Saved %1 teams.")));
}

void printTeamsOfPack(const Context& context, const Pack& pack, const std::vector<SavedTeam>& saved,
                      bool first) {
    std::vector<Team> teams;
    for (const SavedTeam& one : saved) {
        if (context.options.json) {
            Json json = teamAsJson(pack, one.team);
            json.update({{"folder", one.folder.toStdString()}, {"pack", pack.name().toStdString()}});
            printJson(json);
        } else {
            teams.push_back(one.team);
        }
    }
    if (!teams.empty())
        printText((first ? "" : "\n") + writeTeamText(pack, teams, TeamHeadings::Always));
}

void exportTeams(Context& context, bool onlyThisPack) {
    const db::Library& library = context.library();
    if (onlyThisPack) {
        printTeamsOfPack(context, *context.pack(), library.teams().fitting(*context.pack()).teams, true);
        return;
    }
    std::map<PackId, std::vector<SavedTeam>> byPack;
    for (SavedTeam& saved : library.teams().all())
        byPack[saved.pack].push_back(std::move(saved));
    for (const auto& [id, saved] : byPack)
        printTeamsOfPack(context, *library.packs().load(id), saved, id == byPack.begin()->first);
}

} // namespace

void addTeamCommands(CLI::App& program, Context& context) {
    CLI::App& team = addCommand(program, "team", Tr::tr("Check, encode, decode, save and list teams"),
                                {"team check team.txt", "team encode team.txt", "team export > teams.txt"});
    const QString teamFile = Tr::tr("Team text or team codes");

    CLI::App& encode = addCommand(team, "encode", Tr::tr("Print the code of each team, one a line"),
                                  {"team encode team.txt"});
    encode.callback([&context, path = addFileArgument(encode, teamFile)] { encodeTeams(context, *path); });

    CLI::App& decode = addCommand(team, "decode", Tr::tr("Print a code's team text"),
                                  {"team decode TSN1...", "team decode - < message.txt"});
    const auto words = std::make_shared<std::vector<std::string>>();
    decode
        .add_option("CODE", *words,
                    Tr::tr("A team code, or text that holds one; - is standard input").toStdString())
        ->type_name("")
        ->required();
    decode.callback([&context, words] { decodeTeam(context, *words); });

    CLI::App& check =
        addCommand(team, "check", Tr::tr("Say what each team lacks; exit with 1 if one is not legal"),
                   {"team check team.txt", "team check team.txt --pack my-pack.json --json"});
    check.callback([&context, path = addFileArgument(check, teamFile)] { checkTeams(context, *path); });

    CLI::App& save = addCommand(team, "import", Tr::tr("Save the teams in the library, all or none"),
                                {"team import teams.txt", "team import teams.txt --folder Ladder"});
    const auto folder = std::make_shared<std::string>();
    save.add_option("--folder", *folder, Tr::tr("Put them in this folder").toStdString())->type_name("NAME");
    save.callback(
        [&context, folder, path = addFileArgument(save, teamFile)] { importTeams(context, *path, *folder); });

    CLI::App& list = addCommand(team, "export", Tr::tr("Print all saved teams as team text"),
                                {"team export > teams.txt", "team export --this-pack --pack my-pack.json"});
    const CLI::Option* thisPack =
        list.add_flag("--this-pack")
            ->description(Tr::tr("Only the teams that fit the pack in use").toStdString());
    list.callback([&context, thisPack] { exportTeams(context, thisPack->count() > 0); });

    team.require_subcommand(1);
}

} // namespace tensai::cli
