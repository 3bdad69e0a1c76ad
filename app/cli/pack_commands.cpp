#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/formats/pack_json.h"
#include "model/pack_advice.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

Json packSummaryAsJson(const Pack& pack) {
    return {{"name", pack.name().toStdString()},
            {"family", pack.family().toStdString()},
            {"revision", pack.revision().toStdString()}};
}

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

void importPack(Context& context, const std::string& path) {
    const PackPtr pack = context.packFrom(path);
    Workspace workspace(context.libraryPath());
    workspace.importPack(*pack);
    const Pack& current = *workspace.pack();
    if (context.options.json)
        printJson(packSummaryAsJson(current));
    else
        printLine(fill(Tr::tr("The current pack is now %1 (revision %2)."), quoted(current.name()),
                       current.revision()));
}

} // namespace

void addPackCommands(CLI::App& program, Context& context) {
    CLI::App& pack =
        addCommand(program, "pack", Tr::tr("Check, import and export content packs"),
                   {"pack export > my-pack.json", "pack check my-pack.json", "pack import my-pack.json"});
    const QString packFile = Tr::tr("A pack's JSON");

    CLI::App& check =
        addCommand(pack, "check", Tr::tr("Give a pack's errors and advice; exit with 1 if it has errors"),
                   {"pack check my-pack.json"});
    check.callback([&context, path = addFileArgument(check, packFile)] { checkPack(context, *path); });

    CLI::App& store = addCommand(pack, "import", Tr::tr("Store a pack in the library and make it current"),
                                 {"pack import my-pack.json"});
    store.callback([&context, path = addFileArgument(store, packFile)] { importPack(context, *path); });

    addCommand(pack, "export", Tr::tr("Print the current pack as JSON, with its house rules"),
               {"pack export > my-pack.json"})
        .callback([&context] { print(writePack(context.pack()->data()).toStdString()); });

    pack.require_subcommand(1);
}

} // namespace tensai::cli
