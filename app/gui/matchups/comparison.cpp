#include "app/gui/matchups/comparison.h"

#include "app/core/duel_tables.h"
#include "calc/analysis/score.h"
#include "model/text.h"

namespace tensai::gui {

DuelAt duelsOfShifts(const Analysis& analysis, const std::array<std::vector<Member>, 2>& groups) {
    const SubjectPtr& subject = analysis.subject;
    const std::array tables{analysis.duels.table(groups[0], subject->opponents),
                            analysis.duels.table(groups[1], subject->opponents)};
    const std::vector<std::size_t> order = mostChangedFirst({bestAnswers(tables[0]), bestAnswers(tables[1])});
    return [subject, groups, tables, order](std::size_t row, std::size_t column) -> std::optional<Position> {
        if (column == 0 || column > groups.size() || groups[column - 1].empty())
            return std::nullopt;
        const Member& answer = groups[column - 1][bestAnswerTo(tables[column - 1], order[row])];
        return duelPosition(*subject->pack, answer, subject->opponents[order[row]]);
    };
}

QString shiftsExplanation() {
    return Tr::tr("Matchups that flip come first. Click a value to open that duel in the Calculator.");
}

} // namespace tensai::gui
