#include "app/gui/matchups/matchups_page.h"

#include "app/gui/matchups/breakpoints_tab.h"
#include "app/gui/matchups/compare_tab.h"
#include "app/gui/matchups/duels_tab.h"
#include "app/gui/matchups/heat_map_tab.h"
#include "app/gui/matchups/improve_tab.h"
#include "app/gui/matchups/speed_tab.h"
#include "app/gui/matchups/subject_bar.h"
#include "app/gui/matchups/threats_tab.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QTabBar>
#include <QTabWidget>

namespace tensai::gui {

MatchupsPage::MatchupsPage(const Context& context)
    : context_(context), bar_(new SubjectBar(context)),
      tabs_(named(new QTabWidget, "matchupsTabs", Tr::tr("Analyses"))), improve_(new ImproveTab(context)) {
    setLayout(column({bar_, {new Card(column({tabs_})), 1}}));
    named(tabs_->tabBar(), "matchupsTabBar", Tr::tr("Analyses"));
    for (AnalysisTab* tab : std::initializer_list<AnalysisTab*>{
             new HeatMapTab(context), new ThreatsTab(context), improve_, new DuelsTab(context),
             new CompareTab(context), new SpeedTab(context), new BreakpointsTab(context)}) {
        tab->setContentsMargins(0, gap, 0, 0);
        tabs_->addTab(tab, tab->accessibleName());
    }
    connect(bar_, &SubjectBar::changed, this, &MatchupsPage::refresh);
    connect(&context.navigator, &Navigator::currentTeamChanged, this, &MatchupsPage::refresh);
    connect(&context.teams, &TeamsDocument::reloaded, this, &MatchupsPage::refresh);
    connect(&context.workspace, &Workspace::libraryChanged, this, &MatchupsPage::refresh);
    for (const auto signal :
         {&TeamsDocument::teamsAdded, &TeamsDocument::teamsChanged, &TeamsDocument::teamsRemoved})
        connect(&context.teams, signal, this, &MatchupsPage::refresh);
}

void MatchupsPage::open(const Request& request) {
    const auto* wanted = std::get_if<request::Analyse>(&request);
    if (wanted == nullptr)
        return;
    context_.navigator.setCurrentTeam(wanted->team);
    refresh();
    tabs_->setCurrentIndex(wanted->task ? tabs_->indexOf(improve_) : 0);
    if (wanted->task)
        improve_->improve(*wanted->task, wanted->member);
}

void MatchupsPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void MatchupsPage::refresh() {
    if (!isVisible())
        return;
    const SavedTeam* team = context_.teams.find(context_.navigator.currentTeam().value_or(TeamId{}));
    Subject next{.pack = context_.teams.pack(),
                 .opposition = Opposition::of(bar_->choice(), context_.workspace, context_.teams)};
    if (team != nullptr) {
        next.id = team->id;
        next.members = team->team.members;
    }
    bar_->showSubject(team, next.opposition);
    const bool sameOpponents =
        subject_ && subject_->pack == next.pack && subject_->opposition == next.opposition;
    if (sameOpponents && subject_->id == next.id && subject_->members == next.members)
        return;
    next.opponents = sameOpponents ? subject_->opponents : next.opposition.members(*next.pack);
    subject_ = std::make_shared<const Subject>(std::move(next));
    for (int index = 0; index < tabs_->count(); ++index)
        qobject_cast<AnalysisTab*>(tabs_->widget(index))->setSubject(subject_);
}

} // namespace tensai::gui
