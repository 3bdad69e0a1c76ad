#pragma once

#include "app/cli/context.h"

#include <CLI/CLI.hpp>

// Each group of commands has a file that adds it to the program, and a line here and in main.cpp.
// A command prints through console.h, and fails by throwing an `Error`.
namespace tensai::cli {

void addTeamCommands(CLI::App& program, Context& context);
void addBattleCommands(CLI::App& program, Context& context);
void addPackCommands(CLI::App& program, Context& context);
void addPreviewCommand(CLI::App& program, Context& context);
void addSolveCommand(CLI::App& program, Context& context);
void addSimulateCommand(CLI::App& program, Context& context);
void addMatchupCommands(CLI::App& program, Context& context);
void addImproveCommands(CLI::App& program, Context& context);
void addBalanceCommand(CLI::App& program, Context& context);
void addArenaCommand(CLI::App& program, Context& context);

/// Each example is what follows the program's name.
CLI::App& addCommand(CLI::App& parent, const char* name, const QString& summary, const QStringList& examples);

/// The end of a `--help` page.
std::string examplesText(const QStringList& examples);

/// Adds an argument that must be given. The command's callback keeps the result alive.
std::shared_ptr<const std::string> addFileArgument(CLI::App& command, const QString& meaning,
                                                   const char* name = "FILE");

/// Adds two arguments that may be left out. Those that are given go into `paths`.
std::array<CLI::Option*, 2> addTeamArguments(CLI::App& command, std::vector<std::string>& paths,
                                             const QString& firstMeaning, const QString& secondMeaning);

/// For `CLI::Option::check`. An unset shell variable must not quietly select a default.
std::string checkFileName(const std::string& path);

/// The same for a file to write, which "-" cannot stand for.
std::string checkOutputName(const std::string& path);

/// For `CLI::Option::transform`. By itself, CLI11 would read "010" as eight and let "-1" wrap around.
CLI::Validator wholeNumber(std::uint64_t least = 0,
                           std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

} // namespace tensai::cli
