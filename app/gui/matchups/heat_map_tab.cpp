#include "app/gui/matchups/heat_map_tab.h"

#include "app/core/analysis_text.h"
#include "app/core/duel_tables.h"
#include "calc/analysis/score.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

Findings heatMapOf(const SubjectPtr& subject, const DuelTable& table, const QString& headline) {
    const auto duelAt = [subject, table](std::size_t opponent,
                                         std::size_t column) -> std::optional<Position> {
        if (column == 0)
            return std::nullopt;
        const std::size_t place = column <= table.rows ? column - 1 : bestAnswerTo(table, opponent);
        return duelPosition(*subject->pack, subject->members[place], subject->opponents[opponent]);
    };
    return {headline, heatMapTable(*subject->pack, subject->members, subject->opponents, table), duelAt};
}

} // namespace

HeatMapTab::HeatMapTab(const Context& context) : AnalysisTab(context, "heatMap", Tr::tr("Heat map")) {
    view().setExplanation(Tr::tr(
        "Each cell is a one-on-one duel with both sides playing their best, from -1 (you surely lose) to +1 "
        "(you surely win). Click a cell to open it in the Calculator, or a heading to sort."));
    setLayout(results());
}

AnalysisTab::Work HeatMapTab::plan() {
    if (const auto why = obstacle())
        return nothing(*why);
    return [](const Analysis& analysis) {
        const SubjectPtr& subject = analysis.subject;
        const DuelTable table = solveGradually(
            analysis.duels, subject->members, subject->opponents, analysis.progress,
            [&](const DuelTable& part) { analysis.show(heatMapOf(subject, part, workingText())); });
        analysis.show(heatMapOf(subject, table, teamSummary(table)));
    };
}

} // namespace tensai::gui
