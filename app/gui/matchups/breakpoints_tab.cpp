#include "app/gui/matchups/breakpoints_tab.h"

#include "app/core/analysis_text.h"
#include "app/core/stat_tables.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/members.h"
#include "model/text.h"

#include <QComboBox>
#include <QSpinBox>

namespace tensai::gui {

BreakpointsTab::BreakpointsTab(const Context& context)
    : AnalysisTab(context, "breakpoints", Tr::tr("Breakpoints")),
      member_(chooser("breakpointsMember", Tr::tr("Your member"))),
      opponent_(chooser("breakpointsOpponent", Tr::tr("The opponent"))),
      hp_{{hpBox("breakpointsMyHp", Tr::tr("Your member’s HP")),
           hpBox("breakpointsTheirHp", Tr::tr("The opponent’s HP"))}} {
    view().setExplanation(
        Tr::tr("Hits land on a target with no guard, with no healing in between. Goals that a sign "
               "or trinket can change come first. Point at a long list to see all of it."));
    setLayout(results(row(
        {member_, hp_[Side::First], new Label(Tr::tr("against")), opponent_, hp_[Side::Second], Stretch{}})));
}

QSpinBox* BreakpointsTab::hpBox(const char* objectName, const QString& accessibleName) {
    auto* box = named(new QSpinBox, objectName, accessibleName);
    box->setRange(1, 100);
    box->setValue(100);
    box->setSingleStep(5);
    box->setPrefix(Tr::tr("at "));
    box->setSuffix(Tr::tr("% HP"));
    connect(box, &QSpinBox::valueChanged, this, &BreakpointsTab::restart);
    return box;
}

void BreakpointsTab::adopt() {
    offer(*member_, subject().members);
    offer(*opponent_, subject().opponents);
}

AnalysisTab::Work BreakpointsTab::plan() {
    if (const auto why = obstacle())
        return nothing(*why);
    const auto place = static_cast<Place>(member_->currentIndex());
    const Member& opponent = subject().opponents[opponent_->currentIndex()];
    const PerSide<int> hp{{hp_[Side::First]->value(), hp_[Side::Second]->value()}};
    return [place, opponent, hp](const Analysis& analysis) {
        const Pack& pack = analysis.pack;
        const std::vector<Member>& members = analysis.subject->members;
        analysis.show(
            {fill(Tr::tr("Against %1: %2"), displayName(pack, opponent), buildText(pack, opponent.build)),
             breakpointsTable(pack, members[place].build,
                              breakpointsOf(pack, members, place, opponent, hp))});
    };
}

} // namespace tensai::gui
