#include "app/gui/battle/review_panel.h"

#include "app/gui/battle/lead_graph.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/solver/value.h"
#include "model/text.h"

#include <QListWidget>
#include <QMenu>

namespace tensai::gui {

ReviewPanel::ReviewPanel(Battle battle)
    : battle_(std::move(battle)), upper_(battle_.record().homeSide().value_or(Side::First)),
      heading_(named((new Label({}, TextStyle::Title))->elided(), "battleResult", {})),
      graph_(named(new LeadGraph(playerName(battle_.record(), upper_),
                                 playerName(battle_.record(), opponentOf(upper_))),
                   "leadGraph", Tr::tr("Who was ahead"))),
      slips_(named(new QListWidget, "turningPoints", Tr::tr("The choices that cost most"))),
      branch_(button("branchButton", Tr::tr("Play on from here"), "signpost-split")),
      back_(primaryButton("backToBattle", Tr::tr("Back to the battle"))) {
    const BattleRecord& record = battle_.record();
    heading_->setText(battle_.isOver() ? resultText(battle_) : Tr::tr("The battle so far"));
    branch_->setMenu(makeBranchMenu());
    slips_->setWordWrap(true);
    slips_->setSpacing(3);
    slips_->setAlternatingRowColors(true);
    slips_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    slips_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    slips_->setToolTip(plainTooltip(Tr::tr("Each choice is measured against the opponent's best mix, by the "
                                           "solver. A lead of 0.17 is worth about one creature of six.")));
    QBoxLayout* all = column({row({{heading_, 1}, branch_, back_}),
                              {row({{column({caption(graph_->accessibleName()), {graph_, 1}}, tightGap), 5},
                                    {column({caption(slips_->accessibleName()), {slips_, 1}}, tightGap), 4}},
                                   wideGap),
                               1}});
    if (record.chat && battle_.isOver() && wroteLast(record)) {
        all->insertWidget(
            1, (new Label(Tr::tr("Send your last message too, so that your opponent sees the end."),
                          TextStyle::Strong, Tone::Warning))
                   ->elided());
    }
    setLayout(all);
    back_->setVisible(!battle_.isOver() && record.mode != BattleMode::Replay);
    setFocusProxy(graph_);

    connect(graph_, &LeadGraph::picked, this, &ReviewPanel::picked);
    connect(back_, &QPushButton::clicked, this,
            [this] { emit picked(static_cast<int>(battle_.lastMoment())); });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(slips_, signal, this,
                [this](const QListWidgetItem* item) { emit picked(item->data(Qt::UserRole).toInt()); });
    }
    connect(&job_, &Job::finished, this, &ReviewPanel::showTurningPoints);
    graph_->setValues({}, battle_.moments().size());
    job_.start([this, battle = battle_](const Job::Run& run) {
        for (std::size_t moment = 0; moment <= battle.lastMoment() && !run.stop().stop_requested(); ++moment)
            run.post([this, appraisal = appraise(battle, moment, run.stop())] { take(appraisal); });
    });
}

void ReviewPanel::showMoment(std::size_t moment) {
    moment_ = moment;
    graph_->setCurrent(moment);
    const bool ended = battle_.moments()[moment].phase == Phase::Over && !battle_.record().conceded;
    branch_->setEnabled(!ended);
    branch_->setToolTip(ended ? Tr::tr("Step back to an earlier turn first.")
                              : Tr::tr("Starts a new battle from this point. This one stays as it is."));
}

QMenu* ReviewPanel::makeBranchMenu() {
    auto* menu = new QMenu(this);
    for (const Side side : every<Side>) {
        const BattleRecord& record = battle_.record();
        QMenu* strengths = menu->addMenu(plainButtonText(
            record.homeSide() == side ? Tr::tr("Spar with your team")
                                      : fill(Tr::tr("Spar with the team of %1"), record.players[side])));
        for (const Strength strength : every<Strength>) {
            strengths
                ->addAction(labelOf(strength), this,
                            [this, side, strength] {
                                emit branched(sparringBranchOf(battle_.record(), moment_, side, strength));
                            })
                ->setObjectName(fill("branch %1 %2", indexOf(side) + 1, keyOf(strength)));
        }
    }
    for (const BattleMode mode : {BattleMode::SharedScreen, BattleMode::Referee}) {
        menu->addAction(labelOf(mode), this,
                        [this, mode] { emit branched(branchOf(battle_.record(), moment_, mode)); })
            ->setObjectName("branch " + keyOf(mode));
    }
    return menu;
}

void ReviewPanel::take(Appraisal appraisal) {
    std::vector<double> values = graph_->values();
    values.push_back(valueFor(upper_, appraisal.value));
    graph_->setValues(std::move(values), battle_.moments().size());
    appraisals_.push_back(std::move(appraisal));
}

void ReviewPanel::showTurningPoints() {
    for (const Slip& slip : turningPoints(appraisals_)) {
        auto* item = new QListWidgetItem(slipText(battle_, slip), slips_);
        item->setData(Qt::UserRole, static_cast<int>(slip.moment));
    }
    if (slips_->count() == 0)
        (new QListWidgetItem(Tr::tr("No choice lost anything."), slips_))->setFlags(Qt::NoItemFlags);
}

} // namespace tensai::gui
