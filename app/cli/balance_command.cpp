#include "app/cli/console.h"
#include "app/cli/duel_arguments.h"
#include "app/cli/progress_bar.h"
#include "app/cli/text_table.h"
#include "app/core/balance/balance_html.h"
#include "app/core/balance/balance_json.h"
#include "app/core/balance/goal_text.h"
#include "app/core/files.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

struct BalanceArguments {
    BalanceOptions options;
    std::string effort;
    std::string htmlPath;
    std::string earlierPath;
};

const std::map<std::string, Effort>& searchEfforts() {
    static const std::map<std::string, Effort> efforts{
        {"quick", Effort::Quick}, {"usual", Effort::Usual}, {"thorough", Effort::Thorough}};
    return efforts;
}

std::optional<Baseline> baselineIn(Context& context, const std::string& path, const BalanceOptions& options) {
    if (path.empty())
        return std::nullopt;
    const QByteArray json = context.textFrom(path).toUtf8();
    return Context::within(
        path, [&] { return baselineFrom(json, options, ProgressBar(Tr::tr("Measuring the other pack"))); });
}

void printSections(const BalanceReport& report, const std::optional<Baseline>& baseline) {
    for (const BalanceSection& section : sectionsOf(report, baseline)) {
        printLine();
        printLine(section.title.toUpper());
        printLine(section.explanation);
        if (section.table.rows.empty())
            printLine(section.emptyText);
        else
            printTable(section.table, false);
    }
}

void reportBalance(Context& context, const BalanceArguments& arguments) {
    BalanceOptions options = arguments.options;
    options.solving.threads = context.threads();
    if (!arguments.effort.empty())
        options.search = searchEfforts().at(arguments.effort);
    const PackPtr& pack = context.pack();
    const std::optional<Baseline> baseline = baselineIn(context, arguments.earlierPath, options);
    const BalanceReport report = measureBalance(pack, options, ProgressBar(Tr::tr("Measuring the balance")));
    // Printed first, so that a page that cannot be written does not cost a long run its result.
    if (context.options.json) {
        printJson(balanceJson(report, baseline));
    } else {
        printLine(summaryOf(report));
        printSections(report, baseline);
    }
    if (!arguments.htmlPath.empty())
        writeFile(QString::fromStdString(arguments.htmlPath), balancePage(report, baseline));
}

} // namespace

void addBalanceCommand(CLI::App& program, Context& context) {
    constexpr int mostPlayed = 100'000;
    CLI::App& command = addCommand(program, "balance", Tr::tr("Report how well a pack is balanced"),
                                   {"balance --html balance.html", "balance --search usual --json",
                                    "balance --pack new.json --compare old.json"});
    const auto arguments = std::make_shared<BalanceArguments>();
    addDepthOption(command, arguments->options.solving.depth);
    command
        .add_option(
            "--search", arguments->effort,
            Tr::tr("Also search for best builds, which is slow: quick, usual or thorough").toStdString())
        ->type_name("EFFORT")
        ->check(CLI::IsMember(searchEfforts()).description(""));
    const auto addCount = [&](const char* name, int& count, const QString& help) {
        command.add_option(name, count, fill(help, count).toStdString())
            ->type_name("N")
            ->transform(wholeNumber(0, mostPlayed));
    };
    addCount("--duels", arguments->options.duels,
             Tr::tr("Play out this many duels, and as many of underdogs; %1 if not given"));
    addCount("--battles", arguments->options.teamBattles,
             Tr::tr("Play out this many six-on-sixes; %1 if not given"));
    const auto addFile = [&](const char* name, std::string& path, const QString& help) {
        return command.add_option(name, path, help.toStdString())->type_name("FILE");
    };
    addFile("--compare", arguments->earlierPath,
            Tr::tr("Show what moved since this pack, or this report from --json"))
        ->check(checkFileName);
    addFile("--html", arguments->htmlPath, Tr::tr("Also write the report as one page to share"))
        ->check(checkOutputName);
    command.callback([&context, arguments] { reportBalance(context, *arguments); });
}

} // namespace tensai::cli
