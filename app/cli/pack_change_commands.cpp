#include "app/cli/console.h"
#include "app/cli/pack_commands.h"
#include "model/formats/pack_csv.h"
#include "model/formats/pack_json.h"
#include "model/pack_diff.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

struct ImportOptions {
    std::vector<std::string> paths;
    std::string list;
    bool deleteUnlisted = false;
    bool dryRun = false;
    bool moveTeams = false;
};

Json stringsAsJson(const QStringList& strings) {
    Json json = Json::array();
    for (const QString& string : strings)
        json.push_back(string.toStdString());
    return json;
}

Json patchNotesAsJson(const PatchNotes& notes) {
    constexpr std::array fates{"added", "changed", "restored", "deleted"};
    Json entries = Json::array();
    for (const EntryNote& note : notes.entries)
        entries.push_back({{"list", keyOf(note.list).toStdString()},
                           {"id", note.id},
                           {"name", note.name.toStdString()},
                           {"fate", fates[indexOf(note.fate)]},
                           {"changes", stringsAsJson(note.changes)}});
    return {{"settings", stringsAsJson(notes.settings)}, {"entries", entries}};
}

void printPatchNotes(const PatchNotes& notes) {
    for (const QString& line : notes.text().chopped(1).split('\n'))
        printLine(line);
}

std::optional<ListKind> listNamed(const std::string& name) {
    return parseTerm<ListKind>(QString::fromStdString(name));
}

CLI::Validator isAList() {
    std::vector<std::string> names;
    for (const Term& list : termsOf<ListKind>())
        names.emplace_back(list.key);
    return CLI::IsMember(names, CLI::ignore_case);
}

std::vector<Sheet> filesOf(Context& context, const ImportOptions& options) {
    std::vector<Sheet> files;
    files.reserve(options.paths.size());
    for (const std::string& path : options.paths)
        files.push_back(
            {placeOfFile(QString::fromStdString(path)), context.textFrom(path), listNamed(options.list)});
    return files;
}

SheetImport readOver(const Pack& base, const std::vector<Sheet>& sheets, const ImportOptions& options) {
    SheetImport read =
        readSheets(base.data(), sheets, options.deleteUnlisted ? Unlisted::Retire : Unlisted::Keep);
    for (const QString& note : std::as_const(read.notes))
        printNote(note);
    return read;
}

void reportImport(const Context& context, const ImportOptions& options, const PatchNotes& notes,
                  const Pack& result) {
    if (context.options.json) {
        Json json = packSummaryAsJson(result);
        json["changes"] = patchNotesAsJson(notes);
        printJson(json);
        return;
    }
    printPatchNotes(notes);
    printLine();
    printLine(options.dryRun ? Tr::tr("Nothing has been changed.")
                             : fill(Tr::tr("The current pack is now %1 (revision %2)."),
                                    quoted(result.name()), result.revision()));
}

void importWholePack(Context& context, const ImportOptions& options, const Sheet& file) {
    const PackPtr pack = Context::within(options.paths.front(), [&] { return readPack(file.text.toUtf8()); });
    if (options.dryRun) {
        reportImport(context, options, comparePacks(context.pack()->data(), pack->data()), *pack);
        return;
    }
    Workspace workspace(context.libraryPath());
    const PatchNotes notes = comparePacks(workspace.pack()->data(), pack->data());
    workspace.importPack(*pack);
    reportImport(context, options, notes, *workspace.pack());
}

void importSheets(Context& context, const ImportOptions& options, const std::vector<Sheet>& sheets) {
    const PackPtr base = context.pack();
    const SheetImport read = readOver(*base, sheets, options);
    const PatchNotes notes = comparePacks(base->data(), read.result->data());
    if (options.dryRun) {
        reportImport(context, options, notes, *read.result);
        return;
    }
    Workspace& workspace = context.workspace();
    if (!read.edit.isEmpty() && workspace.usesStarter()) {
        workspace.copyPack(workspace.nameForCopy(),
                           options.moveTeams ? Workspace::Teams::Move : Workspace::Teams::Stay, read.edit);
        printNote(Tr::tr("Updates replace the starter pack, so the changes are in a copy of your own."));
    } else if (!read.edit.isEmpty()) {
        workspace.editPack(read.edit);
    }
    workspace.choosePack(workspace.packId());
    reportImport(context, options, notes, *workspace.pack());
}

void importFiles(Context& context, const ImportOptions& options) {
    const std::vector<Sheet> files = filesOf(context, options);
    const Sheet& first = files.front();
    if (files.size() > 1 || first.list || isSheet(first.name, first.text))
        importSheets(context, options, files);
    else
        importWholePack(context, options, first);
}

std::shared_ptr<ImportOptions> addSheetOptions(CLI::App& command, const QString& meaning) {
    auto options = std::make_shared<ImportOptions>();
    command
        .add_option("FILE", options->paths, fill(Tr::tr("%1; - is standard input"), meaning).toStdString())
        ->type_name("")
        ->check(checkFileName)
        ->required();
    command
        .add_option("--list", options->list,
                    Tr::tr("The list that the sheets hold, if their headings do not say").toStdString())
        ->type_name("LIST")
        ->check(isAList());
    command.add_flag("--delete-unlisted", options->deleteUnlisted,
                     Tr::tr("Retire the entries that a sheet has no row for").toStdString());
    return options;
}

void addImportCommand(CLI::App& pack, Context& context) {
    CLI::App& command = addCommand(
        pack, "import", Tr::tr("Store a pack and make it current, or apply sheets to the current pack"),
        {"pack import my-pack.json", "pack import moves.csv creatures.csv --dry-run"});
    const auto options = addSheetOptions(command, Tr::tr("A pack's JSON, or sheets as CSV"));
    command.add_flag("--dry-run", options->dryRun, Tr::tr("Only show what would change").toStdString());
    command.add_flag(
        "--move-teams", options->moveTeams,
        Tr::tr("If the starter pack has to be copied, move its teams to the copy").toStdString());
    command.callback([&context, options] { importFiles(context, *options); });
}

void addSheetCommands(CLI::App& pack, Context& context) {
    CLI::App& sheet = addCommand(pack, "sheet", Tr::tr("Print one list of the current pack as CSV"),
                                 {"pack sheet moves > moves.csv"});
    const auto list = std::make_shared<std::string>();
    sheet.add_option("LIST", *list, Tr::tr("The list to print").toStdString())
        ->type_name("NAME")
        ->required()
        ->check(isAList());
    sheet.callback(
        [&context, list] { print(writeSheet(context.pack()->data(), *listNamed(*list)).toStdString()); });

    CLI::App& merge = addCommand(
        pack, "merge", Tr::tr("Print as JSON what sheets make of the current pack, storing nothing"),
        {"pack merge moves.csv --pack my-pack.json > new-pack.json"});
    merge.callback([&context, options = addSheetOptions(merge, Tr::tr("Sheets as CSV"))] {
        const std::vector<Sheet> sheets = filesOf(context, *options);
        print(writePack(readOver(*context.pack(), sheets, *options).result->data()).toStdString());
    });
}

void addDiffCommand(CLI::App& pack, Context& context) {
    CLI::App& diff = addCommand(pack, "diff", Tr::tr("Print patch notes from one pack to another"),
                                {"pack diff old.json new.json", "pack diff old.json"});
    const auto older = addFileArgument(diff, Tr::tr("The older pack's JSON"), "OLD");
    const auto newer = std::make_shared<std::string>();
    diff.add_option("NEW", *newer,
                    Tr::tr("The newer pack's JSON; without it, the current pack").toStdString())
        ->type_name("")
        ->check(checkFileName);
    diff.callback([&context, older, newer] {
        const PackPtr from = context.packFrom(*older);
        const PackPtr to = newer->empty() ? context.pack() : context.packFrom(*newer);
        const PatchNotes notes = comparePacks(from->data(), to->data());
        if (context.options.json)
            printJson(patchNotesAsJson(notes));
        else
            printPatchNotes(notes);
    });
}

} // namespace

void addPackChangeCommands(CLI::App& pack, Context& context) {
    addImportCommand(pack, context);
    addSheetCommands(pack, context);
    addDiffCommand(pack, context);
}

} // namespace tensai::cli
