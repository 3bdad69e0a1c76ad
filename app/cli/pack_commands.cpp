#include "app/cli/pack_commands.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/formats/pack_json.h"
#include "model/pack_advice.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

void checkPack(Context& context, const std::string& path) {
    const PackPtr pack = context.packFrom(path);
    const std::vector<Finding> advice = adviceFor(*pack);
    if (context.options.json) {
        Json json = packSummaryAsJson(*pack);
        json["advice"] = Json::array();
        for (const Finding& finding : advice)
            json["advice"].push_back({{"place", finding.location.text().toStdString()},
                                      {"sentence", finding.sentence.toStdString()}});
        printJson(json);
        return;
    }
    printLine(fill(Tr::tr("The pack %1 (revision %2) can be used."), quoted(pack->name()), pack->revision()));
    for (const Finding& finding : advice)
        printLine("  " + fill(Tr::tr("Advice: %1"), finding.message()));
}

} // namespace

Json packSummaryAsJson(const Pack& pack) {
    return {{"name", pack.name().toStdString()},
            {"family", pack.family().toStdString()},
            {"revision", pack.revision().toStdString()}};
}

void addPackCommands(CLI::App& program, Context& context) {
    CLI::App& pack =
        addCommand(program, "pack", Tr::tr("Check, import, export and compare content packs"),
                   {"pack export > my-pack.json", "pack check my-pack.json", "pack import my-pack.json"});
    const QString packFile = Tr::tr("A pack's JSON");

    CLI::App& check =
        addCommand(pack, "check", Tr::tr("Give a pack's errors and advice; exit with 1 if it has errors"),
                   {"pack check my-pack.json"});
    check.callback([&context, path = addFileArgument(check, packFile)] { checkPack(context, *path); });

    addCommand(pack, "export", Tr::tr("Print the current pack as JSON, with its house rules"),
               {"pack export > my-pack.json"})
        .callback([&context] { print(writePack(context.pack()->data()).toStdString()); });

    addPackChangeCommands(pack, context);
    pack.require_subcommand(1);
}

} // namespace tensai::cli
