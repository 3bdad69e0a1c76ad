#include "app/cli/arena_options.h"

#include "calc/arena/narration.h"
#include "model/names.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace tensai::cli {
namespace {

constexpr QLatin1String tensaiSystemKey("tensai");

} // namespace

std::shared_ptr<const std::optional<arena::System>> addSystemOption(CLI::App& command, TensaiRules tensai) {
    const auto system = std::make_shared<std::optional<arena::System>>();
    QStringList known = keysOf(termsOf<arena::System>());
    if (tensai == TensaiRules::Offered)
        known.prepend(tensaiSystemKey);
    const auto parse = [system, known](const std::string& text) {
        const QString name = QString::fromStdString(text);
        if (!known.contains(foldName(name)))
            throw CLI::ValidationError(
                "--system", fill(Tr::tr("%1 is not %2."), quoted(name), alternatives(known)).toStdString());
        *system = parseTerm<arena::System>(name);
    };
    const QString help =
        fill(Tr::tr("The battle system: %1; %2 if not given"), alternatives(known), known.first());
    command.add_option_function<std::string>("--system", parse, help.toStdString())->type_name("NAME");
    return system;
}

Json sampleAsJson(const arena::Sample& sample, std::optional<arena::System> system) {
    const auto interval = [](arena::Estimate estimate) { return Json{estimate.low, estimate.high}; };
    Json json{{"system", (system ? keyOf(*system) : tensaiSystemKey).toStdString()},
              {"battles", sample.battles},
              {"turns", sample.turns},
              {"wins", sample.wins.items},
              {"draws", sample.draws},
              {"out_of_time", sample.outOfTime},
              {"win_rate_interval", interval(sample.winRate())},
              {"mean_turns_interval", interval(sample.meanLength())}};
    if (system && system != arena::System::Queue)
        json["seconds"] = arena::secondsOf(*system, static_cast<double>(sample.turns));
    return json;
}

} // namespace tensai::cli
