#include "app/gui/matchups/duels_tab.h"

#include "app/core/duel_tables.h"
#include "app/gui/widgets/layouts.h"
#include "calc/analysis/score.h"
#include "calc/explain/advice.h"
#include "model/text.h"

#include <QComboBox>

namespace tensai::gui {
namespace {

enum class DuelsMode : std::uint8_t { OneAgainstAll, TeamAgainstOne, RosterAgainstOne };

QString tallyOf(const DuelTable& table) {
    const auto ahead =
        std::ranges::count_if(table.values, [](double value) { return edgeOf(value) > Edge::Even; });
    const auto behind =
        std::ranges::count_if(table.values, [](double value) { return edgeOf(value) < Edge::Even; });
    return fill(Tr::tr("Ahead in %1, even in %2 and behind in %3. The average duel is %4."), ahead,
                std::ssize(table.values) - ahead - behind, behind, valueText(meanOf(table.values)));
}

void showDuels(const Analysis& analysis, const std::vector<Member>& ours, const std::vector<Member>& theirs) {
    DataTable hits = hitsTable(analysis.pack, ours, theirs);
    const DuelAt duelAt = [pack = analysis.subject->pack, ours, theirs](std::size_t row,
                                                                        std::size_t /*column*/) {
        return duelPosition(*pack, ours[row / theirs.size()], theirs[row % theirs.size()]);
    };
    const auto show = [&](const DuelTable& table, const QString& headline) {
        putValues(hits, table);
        analysis.show({headline, hits, duelAt});
    };
    const DuelTable table = solveGradually(analysis.duels, ours, theirs, analysis.progress,
                                           [&](const DuelTable& part) { show(part, workingText()); });
    show(table, tallyOf(table));
}

} // namespace

DuelsTab::DuelsTab(const Context& context)
    : AnalysisTab(context, "duels", Tr::tr("One against all")),
      mode_(chooser("duelsMode", Tr::tr("Who meets whom"))),
      member_(chooser("duelsMember", Tr::tr("Your member"))),
      opponent_(chooser("duelsOpponent", Tr::tr("The opponent"))) {
    mode_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    mode_->addItems({Tr::tr("One of mine against every opponent"), Tr::tr("All of mine against one opponent"),
                     Tr::tr("The whole roster against one opponent")});
    view().setExplanation(
        Tr::tr("A best hit is the attack that does most to a target with no guard. Click a row "
               "to open that duel in the Calculator."));
    setLayout(results(row({mode_, member_, opponent_, Stretch{}})));
}

void DuelsTab::adopt() {
    offer(*member_, subject().members);
    offer(*opponent_, subject().opponents);
}

AnalysisTab::Work DuelsTab::plan() {
    const auto mode = static_cast<DuelsMode>(mode_->currentIndex());
    member_->setVisible(mode == DuelsMode::OneAgainstAll);
    opponent_->setVisible(mode != DuelsMode::OneAgainstAll);
    if (const auto why = obstacle())
        return nothing(*why);
    return [mode, place = member_->currentIndex(),
            opponent = opponent_->currentIndex()](const Analysis& analysis) {
        const Subject& subject = *analysis.subject;
        if (mode == DuelsMode::OneAgainstAll)
            showDuels(analysis, {subject.members[place]}, subject.opponents);
        else
            showDuels(analysis, mode == DuelsMode::TeamAgainstOne ? subject.members : rosterOf(analysis.pack),
                      {subject.opponents[opponent]});
    };
}

} // namespace tensai::gui
