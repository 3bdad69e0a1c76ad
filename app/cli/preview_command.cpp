#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/preview_json.h"
#include "app/cli/text_table.h"
#include "calc/explain/summary.h"
#include "calc/preview/grid.h"
#include "model/text.h"

namespace tensai::cli {
namespace {

QString hpAfterTurn(const Part& part) {
    return part.hpAfter == 0 ? Tr::tr("fainted") : fill(Tr::tr("%1/%2"), part.hpAfter, part.maxHp);
}

void addCellRows(TextTable& table, const Naming& naming, const Cell& cell) {
    const State& state = naming.setup().start();
    QStringList commands;
    for (const Side side : every<Side>)
        commands << naming.command(state, side, cell.commands[side]);
    for (const Course& course : cell.courses) {
        const QString summary = courseSummary(naming, course);
        table.addRow(commands + QStringList{hpAfterTurn(course.parts[Side::First]),
                                            hpAfterTurn(course.parts[Side::Second]),
                                            course.isSpeedTie()
                                                ? fill(Tr::tr("Speed tie, half the time: %1"), summary)
                                                : summary});
    }
}

void printPreviewTable(const Setup& setup, Trades trades) {
    const State& state = setup.start();
    const Grid grid(setup, state, trades);
    if (grid.choices(Side::First).empty()) {
        printLine(Tr::tr("The battle is over, so there is nothing to choose."));
        return;
    }
    const Naming naming(setup);
    TextTable table({{naming.active(state, Side::First)},
                     {naming.active(state, Side::Second)},
                     {Tr::tr("Your HP"), Align::Right},
                     {Tr::tr("Their HP"), Align::Right},
                     {Tr::tr("What happens")}});
    for (int row = 0; row < std::ssize(grid.choices(Side::First)); ++row) {
        for (int column = 0; column < std::ssize(grid.choices(Side::Second)); ++column) {
            if (const Cell* cell = grid.at(row, column))
                addCellRows(table, naming, *cell);
        }
    }
    printText(table.text());
}

void previewPositions(Context& context, const std::string& path, Trades trades) {
    const std::vector<Position> positions = context.positionsFrom(path);
    int number = 0;
    for (const Position& position : positions) {
        const Setup setup(*context.pack(), position);
        if (context.options.json) {
            print(previewAsJson(setup));
            continue;
        }
        if (positions.size() > 1)
            printLine(fill(Tr::tr("Position %1"), ++number));
        printPreviewTable(setup, trades);
        printLine();
    }
    if (!context.options.json)
        printLine(Tr::tr(
            "You are the first side, and HP is as the turn ends. --json adds knocks Off-Balance by luck."));
}

} // namespace

void addPreviewCommand(CLI::App& program, Context& context) {
    CLI::App& preview =
        addCommand(program, "preview", Tr::tr("Show every pair of legal commands, and what comes of it"),
                   {"preview position.json", "preview positions.jsonl --json --pack my-pack.json"});
    const CLI::Option* noTrades =
        preview.add_flag("--no-trades")->description(Tr::tr("Leave trades out of the table").toStdString());
    const auto path =
        addFileArgument(preview, Tr::tr("A position, many as JSON Lines, or a copied calculation"));
    preview.callback([&context, path, noTrades] {
        previewPositions(context, *path, noTrades->count() > 0 ? Trades::Hidden : Trades::Shown);
    });
}

} // namespace tensai::cli
