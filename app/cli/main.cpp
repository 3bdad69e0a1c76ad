#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/core/translations.h"
#include "model/text.h"

#include <QCoreApplication>

#include <csignal>
#include <sstream>

namespace tensai::cli {
namespace {

constexpr int exitFailure = 1;
constexpr int exitWrongUsage = 2;

constexpr std::array commandGroups{
    addTeamCommands,    addPackCommands,    addPreviewCommand, addSolveCommand,   addSimulateCommand,
    addMatchupCommands, addImproveCommands, addBalanceCommand, addBattleCommands, addArenaCommand,
};

void addGlobalOptions(CLI::App& program, GlobalOptions& options) {
    const auto help = [](const QString& text) { return text.toStdString(); };
    program.set_version_flag("--version", "tensai-cli " TENSAI_VERSION);
    program.add_option("--pack", options.pack, help(Tr::tr("Use this pack, not the library's current one")))
        ->type_name("FILE")
        ->check(checkFileName);
    program
        .add_option("--library", options.library,
                    help(Tr::tr("Use this library, not the one in your data folder")))
        ->type_name("FILE")
        ->check(checkFileName);
    program.add_option("--threads", options.threads, help(Tr::tr("Use at most this many cores")))
        ->type_name("N")
        ->transform(wholeNumber(1, std::numeric_limits<int>::max()));
    program.add_flag("--json", options.json, help(Tr::tr("Print JSON for programs, not text for people")));
}

/// CLI11 would only say that a command is missing, even when it is misspelt.
void printUsageError(const CLI::App& program, const CLI::ParseError& error) {
    const CLI::App* reached = &program;
    QString path = QString::fromStdString(program.get_name());
    while (!reached->get_subcommands().empty()) {
        reached = reached->get_subcommands().front();
        path += u' ' + QString::fromStdString(reached->get_name());
    }
    QStringList commands;
    for (const CLI::App* command : reached->get_subcommands({}))
        commands << QString::fromStdString(command->get_name());
    const std::vector<std::string> unread = program.remaining(true);

    if (commands.isEmpty() || dynamic_cast<const CLI::RequiredError*>(&error) == nullptr)
        printNote(QString::fromUtf8(error.what()));
    else if (unread.empty())
        printNote(fill(Tr::tr("Give a command: %1."), alternatives(commands)));
    else
        printNote(unknownName(Tr::tr("command"), QString::fromStdString(unread.front()), commands));
    printNote(fill(Tr::tr("For help, run: %1 --help"), path));
}

int runCommand(int count, char** arguments) {
    Context context;
    CLI::App program(Tr::tr("Tensai Lab's teams, packs and calculator, without the window.").toStdString(),
                     "tensai-cli");
    // Commands inherit this, so that the global options may come after them too.
    program.fallthrough();
    addGlobalOptions(program, context.options);
    for (const auto addGroup : commandGroups)
        addGroup(program, context);
    program.require_subcommand(1);
    program.footer(examplesText(
        {"team check team.txt", "team encode team.txt --pack my-pack.json", "preview position.json --json"}));
    try {
        program.parse(count, arguments);
    } catch (const CLI::Success& helpOrVersion) {
        std::ostringstream text;
        program.exit(helpOrVersion, text);
        print(text.str());
    } catch (const CLI::ParseError& error) {
        printUsageError(program, error);
        return exitWrongUsage;
    }
    flushOutput();
    return context.failed() ? exitFailure : 0;
}

} // namespace
} // namespace tensai::cli

int main(int count, char** arguments) {
    using namespace tensai;
#ifdef SIGPIPE
    // A closed pipe is then an output error like any other.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    // It sees only the program's name, since it would take some arguments for its own.
    int nameOnly = 1;
    const QCoreApplication application(nameOnly, arguments);
    installTranslations();
    try {
        return cli::runCommand(count, arguments);
    } catch (const Error& error) {
        for (const Problem& problem : error.problems())
            cli::printNote(problem.message());
    } catch (const std::exception& error) {
        cli::printNote(fill(Tr::tr("The command failed: %1."), QString::fromUtf8(error.what())));
    }
    return cli::exitFailure;
}
