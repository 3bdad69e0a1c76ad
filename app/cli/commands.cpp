#include "app/cli/commands.h"

#include "model/text.h"

namespace tensai::cli {

CLI::App& addCommand(CLI::App& parent, const char* name, const QString& summary,
                     const QStringList& examples) {
    CLI::App& command = *parent.add_subcommand(name, summary.toStdString());
    const QString shared =
        Tr::tr("It also takes --pack, --library, --threads and --json: see tensai-cli --help.");
    command.footer(shared.toStdString() + "\n\n" + examplesText(examples));
    return command;
}

std::string examplesText(const QStringList& examples) {
    QString text = Tr::tr("Examples:");
    for (const QString& example : examples)
        text += "\n  tensai-cli " + example;
    return text.toStdString();
}

std::shared_ptr<const std::string> addFileArgument(CLI::App& command, const QString& meaning,
                                                   const char* name) {
    auto path = std::make_shared<std::string>();
    command.add_option(name, *path, fill(Tr::tr("%1; - is standard input"), meaning).toStdString())
        ->type_name("")
        ->required();
    return path;
}

std::string checkFileName(const std::string& path) {
    return path.empty() ? Tr::tr("The file's name is empty.").toStdString() : std::string();
}

} // namespace tensai::cli
