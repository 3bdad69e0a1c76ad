#include "app/cli/commands.h"

#include "model/names.h"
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
        ->check(checkFileName)
        ->required();
    return path;
}

std::array<CLI::Option*, 2> addTeamArguments(CLI::App& command, std::vector<std::string>& paths,
                                             const QString& firstMeaning, const QString& secondMeaning) {
    const auto add = [&](const char* name, const QString& meaning) {
        const auto keep = [&paths](const std::string& path) { paths.push_back(path); };
        return command.add_option_function<std::string>(name, keep, meaning.toStdString())
            ->type_name("")
            ->check(checkFileName);
    };
    return {add("FIRST", firstMeaning), add("SECOND", secondMeaning)};
}

std::string checkFileName(const std::string& path) {
    return path.empty() ? Tr::tr("The file's name is empty.").toStdString() : std::string();
}

std::string checkOutputName(const std::string& path) {
    return path == "-" ? Tr::tr("Name a file to write: “-” is only for input.").toStdString()
                       : checkFileName(path);
}

CLI::Validator wholeNumber(std::uint64_t least, std::uint64_t most) {
    const auto inDecimal = [least, most](std::string& text) {
        const QString given = QString::fromStdString(text);
        bool isNumber = false;
        const std::uint64_t number = given.toULongLong(&isNumber);
        if (!isNumber || number < least || number > most)
            return fill(Tr::tr("Give a whole number from %1 to %2, not %3."), least, most, quoted(given))
                .toStdString();
        text = std::to_string(number);
        return std::string();
    };
    return {inDecimal, ""};
}

} // namespace tensai::cli
