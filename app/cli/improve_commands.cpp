#include "app/cli/console.h"
#include "app/cli/duel_arguments.h"
#include "app/cli/progress_bar.h"
#include "app/cli/text_table.h"
#include "app/core/analysis_text.h"
#include "app/core/duel_tables.h"
#include "model/formats/position_json.h"
#include "model/formats/team_code.h"
#include "model/formats/team_text.h"
#include "model/members.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

Json flipsAsJson(const DuelJob& job, const Shifts& shifts, Flip flip) {
    Json flips = Json::array();
    for (const std::size_t opponent : shifts.flipped(flip)) {
        flips.push_back(
            {{"opponent", job.pack.creatures[job.opponents[opponent].creature].name.toStdString()},
             {"before", shifts.before[opponent]},
             {"after", shifts.after[opponent]}});
    }
    return flips;
}

Json suggestionAsJson(const DuelJob& job, const Suggestion& suggestion) {
    Json members = Json::array();
    for (const Member& member : suggestion.members)
        members.push_back(memberAsJson(job.pack, member));
    Json changed = Json::array();
    for (const Place place : suggestion.changed)
        changed.push_back(place + 1);
    return {{"depth", job.duels.options().depth},
            {"members", members},
            {"code", writeTeamCode(job.pack, {{}, suggestion.members}).toStdString()},
            {"changed", changed},
            {"score_before", suggestion.scoreBefore},
            {"score", suggestion.scoreAfter},
            {"fixes", flipsAsJson(job, suggestion.shifts, Flip::Fixed)},
            {"gives_up", flipsAsJson(job, suggestion.shifts, Flip::GivenUp)}};
}

/// The team goes to standard output and the talk to standard error, so that the team can be saved or piped.
void printSuggestion(const Context& context, const DuelArguments& arguments, const DuelJob& job,
                     const Suggestion& suggestion) {
    if (context.options.json) {
        printJson(suggestionAsJson(job, suggestion));
        return;
    }
    const Team team{job.team.name, suggestion.members};
    if (arguments.csv)
        printTable(shiftsTable(job.pack, job.opponents, suggestion.shifts, Tr::tr("Before"), Tr::tr("After")),
                   true);
    else
        printText(writeTeamText(job.pack, {&team, 1}));
    flushOutput();
    printNote({});
    printNote(fill(Tr::tr("%1. %2, looking %3."), suggestionTitle(job.pack, job.team.members, suggestion),
                   scoreChangeText(suggestion.scoreBefore, suggestion.scoreAfter),
                   depthText(arguments.depth)));
    for (const Flip flip : {Flip::Fixed, Flip::GivenUp}) {
        if (!suggestion.changed.empty())
            printNote(flipsText(job.pack, job.opponents, suggestion.shifts, flip));
    }
}

/// By its place from 1, its nickname or its creature.
Place placeNamed(const DuelJob& job, const QString& name) {
    QStringList names;
    for (const Member& member : job.team.members) {
        const QStringList own{asText(names.size() + 1), foldName(member.nickname),
                              foldName(job.pack.creatures[member.creature].name)};
        if (!foldName(name).isEmpty() && own.contains(foldName(name)))
            return static_cast<Place>(names.size());
        names << displayName(job.pack, member);
    }
    throw Error("--member", fill(Tr::tr("The team has no member “%1”. Give a place from 1 to %2, or %3."),
                                 name, names.size(), alternatives(names)));
}

struct OptimiseArguments {
    std::string member = "1";
    std::vector<std::string> pins;
};

const std::map<std::string, std::vector<BuildField>>& pinNames() {
    using enum BuildField;
    static const std::map<std::string, std::vector<BuildField>> names{
        {"sign", {Sign}},   {"inner_sign", {InnerSign}},      {"move1", {Move1}},   {"move2", {Move2}},
        {"move3", {Move3}}, {"moves", {Move1, Move2, Move3}}, {"weapon", {Weapon}}, {"trinket", {Trinket}}};
    return names;
}

void addOptimise(CLI::App& program, Context& context) {
    CLI::App& command =
        addCommand(program, "optimise", Tr::tr("Find the best build for one member of a team"),
                   {"optimise mine.txt --member 2", "optimise mine.txt theirs.txt --pin sign,move1"});
    const auto arguments = DuelArguments::addTo(command);
    const auto own = std::make_shared<OptimiseArguments>();
    command
        .add_option("--member", own->member,
                    Tr::tr("Its place or name; the first if not given").toStdString())
        ->type_name("WHO");
    command.add_option("--pin", own->pins, Tr::tr("Keep these as they are").toStdString())
        ->type_name("PART")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(CLI::IsMember(pinNames(), CLI::ignore_case));
    command.callback([&context, arguments, own] {
        DuelJob job(context, *arguments);
        Pins pinned;
        for (const std::string& name : own->pins) {
            for (const BuildField field : pinNames().at(name))
                pinned[field] = true;
        }
        const Place place = placeNamed(job, QString::fromStdString(own->member));
        const Suggestion suggestion = suggestBuild(job.duels, job.team.members, place, pinned, job.opponents,
                                                   ProgressBar(Tr::tr("Trying builds")));
        printSuggestion(context, *arguments, job, suggestion);
    });
}

/// The names of creatures, or else the members of the teams in a file, or else the whole roster.
std::vector<Member> candidatesFrom(Context& context, const std::vector<std::string>& names,
                                   const std::string& path) {
    if (names.empty())
        return membersFrom(context, path);
    const Pack& pack = *context.pack();
    std::vector<Member> candidates;
    for (const std::string& name : names) {
        const Creature* creature = pack.creatures.find(QString::fromStdString(name));
        if (creature == nullptr)
            throw Error("--only", pack.creatures.notFound(QString::fromStdString(name).trimmed()));
        candidates.push_back({creature->id});
    }
    return candidates;
}

struct CompleteArguments {
    std::vector<std::string> only;
    std::string from;
    bool swap = false;
};

void addComplete(CLI::App& program, Context& context) {
    CLI::App& command =
        addCommand(program, "complete", Tr::tr("Fill a team's empty places, or find its best swap"),
                   {"complete mine.txt > six.txt", "complete six.txt --swap --from owned.txt"});
    const auto arguments = DuelArguments::addTo(command);
    const auto own = std::make_shared<CompleteArguments>();
    CLI::Option* only =
        command.add_option("--only", own->only, Tr::tr("Choose only among these creatures").toStdString())
            ->type_name("NAME,NAME")
            ->delimiter(',')
            ->allow_extra_args(false);
    command
        .add_option("--from", own->from,
                    Tr::tr("Choose only among the creatures of these teams").toStdString())
        ->type_name("FILE")
        ->check(checkFileName)
        ->excludes(only);
    command.add_flag("--swap", own->swap,
                     Tr::tr("Find the best single swap, as it does for a full team").toStdString());
    command.callback([&context, arguments, own] {
        DuelJob job(context, *arguments);
        const auto suggest =
            own->swap || job.team.members.size() == teamSize ? suggestSwap : suggestCompletion;
        const std::vector<Member> candidates = candidatesFrom(context, own->only, own->from);
        const Suggestion suggestion = suggest(job.duels, job.team.members, candidates, job.opponents,
                                              ProgressBar(Tr::tr("Trying creatures")));
        printSuggestion(context, *arguments, job, suggestion);
    });
}

} // namespace

void addImproveCommands(CLI::App& program, Context& context) {
    addOptimise(program, context);
    addComplete(program, context);
}

} // namespace tensai::cli
