#include "app/cli/console.h"
#include "app/cli/duel_arguments.h"
#include "app/cli/progress_bar.h"
#include "app/cli/text_table.h"
#include "app/core/analysis_text.h"
#include "app/core/duel_tables.h"
#include "calc/analysis/score.h"
#include "model/members.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

DuelTable solveAll(DuelJob& job) {
    return job.duels.table(job.team.members, job.opponents, ProgressBar(Tr::tr("Solving duels")));
}

Json creatureNames(const Pack& pack, std::span<const Member> members) {
    Json names = Json::array();
    for (const Member& member : members)
        names.push_back(pack.creatures[member.creature].name.toStdString());
    return names;
}

void printSummary(const DuelJob& job, const DuelTable& table) {
    printLine();
    printLine(teamSummary(table));
    printLine(fill(Tr::tr("Duels run from -1 (you surely lose) to +1 (you surely win), looking %1."),
                   depthText(job.duels.options().depth)));
}

void printMatchups(Context& context, const DuelArguments& arguments) {
    DuelJob job(context, arguments);
    const DuelTable table = solveAll(job);
    if (context.options.json) {
        Json values = Json::array();
        for (std::size_t row = 0; row < table.rows; ++row)
            values.push_back(std::vector(table.row(row).begin(), table.row(row).end()));
        printJson({{"values", values},
                   {"depth", arguments.depth},
                   {"members", creatureNames(job.pack, job.team.members)},
                   {"opponents", creatureNames(job.pack, job.opponents)},
                   {"score", scoreOf(table)}});
        return;
    }
    DataTable map = heatMapTable(job.pack, job.team.members, job.opponents, table);
    // With words beside every value, a row would be too long for a terminal.
    for (std::vector<DataCell>& row : map.rows) {
        for (DataCell& cell : std::span(row).first(row.size() - 1))
            cell.note.clear();
    }
    printTable(map, arguments.csv);
    if (!arguments.csv)
        printSummary(job, table);
}

Json threatAsJson(const DuelJob& job, const OpposingThreat& threat) {
    constexpr std::array kinds{"element", "action", "speed", "essence", "damage"};
    const auto nameOf = [&](const Member& member) {
        return job.pack.creatures[member.creature].name.toStdString();
    };
    Json reasons = Json::array();
    for (const Handicap& handicap : threat.handicaps)
        reasons.push_back(
            {{"kind", kinds.at(indexOf(handicap.kind))}, {"text", handicap.text.toStdString()}});
    return {{"opponent", nameOf(job.opponents[threat.opponent])},
            {"opponent_place", threat.opponent + 1},
            {"answer", nameOf(job.team.members[threat.answer])},
            {"answer_place", threat.answer + 1},
            {"value", threat.value},
            {"members_ahead", threat.membersAhead},
            {"reasons", reasons}};
}

void printThreats(Context& context, const DuelArguments& arguments) {
    DuelJob job(context, arguments);
    const DuelTable table = solveAll(job);
    const std::vector<OpposingThreat> threats = threatsTo(job.pack, job.team.members, job.opponents, table);
    const bool isTeam = !arguments.opponentsPath.empty() && job.opponents.size() <= teamSize;
    const Equilibrium leads = isTeam ? bestLeads(table) : Equilibrium();
    if (context.options.json) {
        Json json{{"depth", arguments.depth}, {"score", scoreOf(table)}, {"threats", Json::array()}};
        for (const OpposingThreat& threat : threats)
            json["threats"].push_back(threatAsJson(job, threat));
        if (isTeam)
            json["leads"] = {{"value", leads.value}, {"mix", Json::array({leads.rowMix, leads.columnMix})}};
        printJson(json);
        return;
    }
    printTable(threatsTable(job.pack, job.team.members, job.opponents, threats), arguments.csv);
    if (arguments.csv)
        return;
    printSummary(job, table);
    if (isTeam)
        printLine(leadsText(job.pack, job.team.members, leads));
}

} // namespace

void addMatchupCommands(CLI::App& program, Context& context) {
    CLI::App& matchups =
        addCommand(program, "matchups", Tr::tr("Solve each member's duel with each opponent"),
                   {"matchups mine.txt", "matchups mine.txt theirs.txt --depth 4 --json"});
    matchups.callback(
        [&context, arguments = DuelArguments::addTo(matchups)] { printMatchups(context, *arguments); });

    CLI::App& threats =
        addCommand(program, "threats", Tr::tr("List the opponents that a team answers worst, and why"),
                   {"threats mine.txt", "threats mine.txt theirs.txt --json"});
    threats.callback(
        [&context, arguments = DuelArguments::addTo(threats)] { printThreats(context, *arguments); });
}

} // namespace tensai::cli
