#include "app/gui/matchups/threats_tab.h"

#include "app/core/analysis_text.h"
#include "app/core/duel_tables.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

QString threatsHeadline(const Subject& subject, const std::vector<OpposingThreat>& threats) {
    constexpr qsizetype mostNamed = 5;
    QStringList unanswered;
    for (const OpposingThreat& threat : threats) {
        if (threat.membersAhead == 0)
            unanswered << displayName(*subject.pack, subject.opponents[threat.opponent]);
    }
    if (unanswered.isEmpty())
        return Tr::tr("You have an answer to every opponent. The thinnest answers come first.");
    return fill(Tr::tr("None of your members comes out ahead against %1."), firstFew(unanswered, mostNamed));
}

Findings threatFindings(const SubjectPtr& subject, const DuelTable& table) {
    const Pack& pack = *subject->pack;
    const std::vector<OpposingThreat> threats = threatsTo(pack, subject->members, subject->opponents, table);
    return {threatsHeadline(*subject, threats),
            threatsTable(pack, subject->members, subject->opponents, threats),
            [subject, threats](std::size_t row, std::size_t /*column*/) {
                return duelPosition(*subject->pack, subject->members[threats[row].answer],
                                    subject->opponents[threats[row].opponent]);
            }};
}

} // namespace

ThreatsTab::ThreatsTab(const Context& context)
    : AnalysisTab(context, "threats", Tr::tr("Threats")), leadsHeadline_(new Label({}, TextStyle::Strong)),
      leads_(new DataTableView("leads", Tr::tr("Leads"))),
      leadsPart_(holding(column({leadsHeadline_->wrapped(), {leads_, 1}}))) {
    leadsHeadline_->setObjectName("leadsHeadline");
    view().setExplanation(Tr::tr("Click a row to open your best answer’s duel in the Calculator."));
    leads_->setExplanation(
        Tr::tr("Both sides choose their first creature in secret, so the best choice is a mix. "
               "Only that first duel is counted."));
    setLayout(column({{holding(results()), 1}, {leadsPart_, 1}}, wideGap));
}

AnalysisTab::Work ThreatsTab::plan() {
    const bool withLeads = subject().opposition.kind == OppositionChoice::Kind::Team && !obstacle();
    leadsPart_->setVisible(withLeads);
    leadsHeadline_->clear();
    leads_->grid().setTable({}, {});
    if (const auto why = obstacle())
        return nothing(*why);
    return [this, withLeads](const Analysis& analysis) {
        const SubjectPtr& subject = analysis.subject;
        const DuelTable table = analysis.duels.table(subject->members, subject->opponents, analysis.progress);
        analysis.show(threatFindings(subject, table));
        if (!withLeads)
            return;
        analysis.run.post([this, subject, leads = bestLeads(table)] {
            const Pack& pack = *subject->pack;
            leadsHeadline_->setText(leadsText(pack, subject->members, leads));
            leads_->grid().setTable(subject->pack,
                                    leadsTable(pack, subject->members, subject->opponents, leads));
        });
    };
}

} // namespace tensai::gui
