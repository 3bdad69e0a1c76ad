#include "app/gui/battle/battle_sidebar.h"

#include "app/gui/battle/scouting_panel.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/log_view.h"
#include "app/gui/widgets/wheel_view.h"
#include "model/text.h"

#include <QScrollArea>
#include <QTabWidget>

namespace tensai::gui {
namespace {

/// Each takes milliseconds to lay out, so a long log is written between other events.
constexpr std::size_t chaptersAtOnce = 3;

QStringList detailLines(const std::vector<Detail>& details, const QString& indent = {}) {
    QStringList lines;
    for (const Detail& detail : details)
        lines << indent + detailText(detail) << detailLines(detail.parts, indent + "· ");
    return lines;
}

TextRun runOfStep(const Step& step) {
    switch (step.kind) {
    case StepKind::Command: return {logLine(step), TextStyle::Strong};
    case StepKind::Knockout: return {logLine(step), TextStyle::Strong, Tone::Bad};
    case StepKind::Order:
    case StepKind::Upkeep: return {logLine(step), TextStyle::Small, Tone::Muted};
    default: return {logLine(step)};
    }
}

LogSection sectionOfChapter(const Chapter& chapter, bool withFigures) {
    LogSection section{chapter.heading};
    for (const Step& step : chapter.steps)
        section.lines.push_back(
            {runOfStep(step), withFigures ? detailLines(step.details).join('\n') : QString()});
    return section;
}

} // namespace

BattleSidebar::BattleSidebar(const BattleSession& session, QLayout* controls)
    : session_(session), tabs_(named(new QTabWidget, "battleTabs", Tr::tr("Scouting and wheels"))),
      scouting_(new ScoutingPanel),
      elements_(named(new WheelView(Wheel::Elements), "battleElementWheel", Tr::tr("The element wheel"))),
      actions_(named(new WheelView(Wheel::Actions), "battleActionWheel", Tr::tr("The action wheel"))),
      wheels_(holding(row({elements_, actions_}, 0))),
      log_(named(new LogView, "battleLog", Tr::tr("The battle's log"))) {
    scouting_->setContentsMargins(0, gap, tightGap, 0);
    log_->setPlaceholderText(Tr::tr("What happens is told here, turn by turn."));
    tabs_->setDocumentMode(true);
    tabs_->addTab(named(scrolling(scouting_), "scouting", Tr::tr("Scouting")), Tr::tr("Scouting"));
    tabs_->addTab(wheels_, wheelsTitle());
    tabs_->setTabBarAutoHide(true);
    tabs_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    log_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setLayout(column(
        {{new Card(column({{tabs_, 1}})), 3}, {new Card(column({{log_, 1}, controls}, tightGap)), 3}}));
    logWriter_.callOnTimeout(this, &BattleSidebar::writeMoreOfLog);
}

void BattleSidebar::showMoment(std::size_t moment, const BattleView& view, Side own) {
    moment_ = moment;
    view_ = view;
    scouting_->showMember(view, opponentOf(own), view.parties[opponentOf(own)].active);
    showWheels(own);
    showLog();
}

void BattleSidebar::scout(Side side, Place place) {
    scouting_->showMember(view_, side, place);
    tabs_->setCurrentIndex(0);
}

void BattleSidebar::showLog() {
    const bool withFigures = !session_.battle().hasSecrets();
    log_->keepSections(std::exchange(logHasFigures_, withFigures) == withFigures ? moment_ : 0);
    if (moment_ <= log_->sectionCount() + chaptersAtOnce)
        writeMoreOfLog();
    else
        logWriter_.start();
}

void BattleSidebar::writeMoreOfLog() {
    const std::vector<Chapter>& chapters = session_.chronicle().chapters();
    const std::size_t last = std::min(moment_, log_->sectionCount() + chaptersAtOnce);
    while (log_->sectionCount() < last)
        log_->addSection(sectionOfChapter(chapters[log_->sectionCount() + 1], logHasFigures_));
    if (last < moment_)
        return;
    logWriter_.stop();
    if (const Battle& battle = session_.battle(); moment_ == battle.lastMoment() && battle.isOver())
        log_->addSection({roundTitle(battle.now()), {{{resultText(battle), TextStyle::Strong}}}});
}

void BattleSidebar::showWheels(Side own) {
    const auto elementOf = [this](Side side) {
        const SeenMember* seen = view_.parties[side].onField();
        return seen != nullptr ? view_.pack->creatures[seen->member.creature].element : std::nullopt;
    };
    elements_->mark(elementOf(own), elementOf(opponentOf(own)));
    elements_->setReversed(view_.reversal.elements);
    actions_->setReversed(view_.reversal.actions);
    tabs_->setTabText(1, wheelsTitle());
}

QString BattleSidebar::wheelsTitle() const {
    return view_.reversal == Reversal{} ? Tr::tr("Wheels") : Tr::tr("Wheels (reversed!)");
}

/// In a tall window, the wheels leave their tab for a place under the scouting.
void BattleSidebar::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int roomForBoth = 900;
    const bool tall = height() >= roomForBoth;
    if (tall == (tabs_->count() == 1))
        return;
    if (tall) {
        tabs_->removeTab(1);
        tabs_->parentWidget()->layout()->addWidget(wheels_);
        wheels_->show();
    } else {
        tabs_->addTab(wheels_, wheelsTitle());
    }
    static_cast<QBoxLayout*>(layout())->setStretch(0, tall ? 4 : 3);
}

} // namespace tensai::gui
