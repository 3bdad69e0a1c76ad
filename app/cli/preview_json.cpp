#include "app/cli/preview_json.h"

#include "calc/rules/commands.h"
#include "calc/rules/outcomes.h"
#include "model/formats/command_text.h"
#include "model/formats/position_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

// Six against six comes to a megabyte of near-identical positions, so the text is joined by hand.
namespace tensai::cli {
namespace {

/// Those that leave the same position become one.
Outcomes mergedOutcomes(const Outcomes& outcomes) {
    Outcomes merged;
    for (const Outcome& outcome : outcomes) {
        if (std::ranges::find(merged, outcome.after, &Outcome::after) != merged.end())
            continue;
        Outcome sum{.after = outcome.after};
        for (const Outcome& other : outcomes)
            sum.chance += other.after == outcome.after ? other.chance : 0;
        merged.add(sum);
    }
    return merged;
}

void separate(std::string& out) {
    if (out.back() != '[')
        out += ',';
}

void appendCommands(std::string& out, const auto& commands) {
    out += '[';
    for (const Command command : commands) {
        separate(out);
        out += '"' + writeCommand(command).toStdString() + '"';
    }
    out += ']';
}

void appendCell(std::string& out, const Setup& setup, Commands commands, PositionWriter& positions) {
    separate(out);
    appendCommands(out.append(R"({"commands":)"), commands);
    out += R"(,"outcomes":[)";
    for (const Outcome& outcome : mergedOutcomes(outcomesOf(setup, setup.start(), commands))) {
        separate(out);
        out.append(R"({"chance":)").append(Json(outcome.chance).dump()).append(R"(,"after":)");
        positions.append(out, setup.positionOf(outcome.after));
        out += '}';
    }
    out += "]}";
}

} // namespace

std::string previewAsJson(const Setup& setup) {
    const CommandSet rows = legalCommands(setup, setup.start(), Side::First);
    const CommandSet columns = legalCommands(setup, setup.start(), Side::Second);
    std::string out;
    appendCommands(out.append(R"({"commands":[)"), rows);
    appendCommands(out.append(","), columns);
    out += R"(],"cells":[)";
    PositionWriter positions(setup.pack());
    for (const Command row : rows) {
        for (const Command column : columns)
            appendCell(out, setup, {row, column}, positions);
    }
    out += "]}\n";
    return out;
}

} // namespace tensai::cli
