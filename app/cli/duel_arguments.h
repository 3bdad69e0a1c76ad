#pragma once

#include "app/cli/commands.h"
#include "calc/analysis/duels.h"

namespace tensai::cli {

/// `--depth`, for duels. `depth` must outlive the parsing.
void addDepthOption(CLI::App& command, int& depth);

/// What the commands that solve a team's duels have in common.
struct DuelArguments {
    std::shared_ptr<const std::string> teamPath;
    std::string opponentsPath;
    int depth = usualDuelDepth;
    bool csv = false;

    /// The command's callback keeps the result alive.
    static std::shared_ptr<const DuelArguments> addTo(CLI::App& command);
};

/// The members of every team in a file, or the whole roster if no file is named.
std::vector<Member> membersFrom(Context& context, const std::string& path);

/// What those arguments name, read and ready to be solved.
struct DuelJob {
    DuelJob(Context& context, const DuelArguments& arguments);

    const Pack& pack;
    Team team;
    std::vector<Member> opponents;
    Duels duels;
};

} // namespace tensai::cli
