#include "app/gui/calculator/story_view.h"

#include "app/gui/calculator/health_change.h"
#include "app/gui/calculator/side_toggle.h"
#include "app/gui/calculator/story_tree.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/explain/outlook.h"
#include "calc/explain/phrases.h"
#include "calc/explain/story.h"
#include "calc/rules/commands.h"
#include "model/text.h"

#include <QCheckBox>
#include <QScrollArea>

namespace tensai::gui {

StoryView::StoryView(CalculationDocument& document)
    : DetailView(document), tree_(new StoryTree), order_(new SideToggle("tieWinner")),
      tie_(holding(row({new Label(Tr::tr("A speed tie, so a coin decides:")), order_, Stretch{}}))),
      health_{{new HealthChange("myHealthAfter"), new HealthChange("theirHealthAfter")}},
      knocks_{{new QCheckBox, new QCheckBox}}, repetition_((new Label)->wrapped()) {
    repetition_->setObjectName("repetition");
    QScrollArea* outcome =
        scrolling(holding(column({health_[Side::First], health_[Side::Second], repetition_,
                                  column({knocks_[Side::First], knocks_[Side::Second]}, 0), Stretch{}})));
    setContent(row({{column({tie_, tree_}, tightGap), 2}, {outcome, 1}}, wideGap + tightGap));

    connect(order_, &SideToggle::chosen, this,
            [&document](Side side) { document.setLuck({.winsSpeedTie = side}); });
    for (const Side side : every<Side>) {
        knocks_[side]->setObjectName(side == Side::First ? "knockTheirs" : "knockMine");
        knocks_[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(knocks_[side], &QCheckBox::clicked, this, [&document, side](bool knocks) {
            Luck luck = document.luck();
            luck.knocksOffBalance[side] = knocks;
            document.setLuck(luck);
        });
    }
}

void StoryView::refresh() {
    const Scene& now = scene();
    const Commands commands = document().cell()->commands;
    const Course& course = document().course();
    showLuck(course);
    tree_->tell(tellTurn(now.naming, now.state(), commands, document().luck()));
    for (const Side side : every<Side>)
        health_[side]->setPart(now.naming.active(course.after, side), course.parts[side]);
    repetition_->setVisible(!isReplacementStep(now.state()));
    if (!isReplacementStep(now.state())) {
        const Repetition repetition = repeat(now.setup, now.state(), commands, document().luck());
        repetition_->setText(
            fill(Tr::tr("If both keep this up: %1"), repetitionText(now.naming, repetition)));
    }
}

void StoryView::showLuck(const Course& course) {
    tie_->setVisible(course.isSpeedTie());
    order_->setSide(document().luck().winsSpeedTie);
    const QString chance = chanceText(scene().setup.rules().offBalanceChance);
    for (const Side side : every<Side>) {
        const Side target = opponentOf(side);
        const QString& name = scene().naming.active(course.after, target);
        order_->setLabel(side, fill(Tr::tr("%1 first"), scene().nameOf(side)));
        knocks_[side]->setVisible(course.parts[target].offBalanceChance > 0);
        knocks_[side]->setChecked(document().luck().knocksOffBalance[side]);
        knocks_[side]->setText(plainButtonText(fill(Tr::tr("%1: %2 goes Off-Balance"), chance, name)));
        knocks_[side]->setToolTip(
            plainTooltip(fill(Tr::tr("This hit has a chance of %1 to knock %2 Off-Balance. Tick it to see "
                                     "and play the turn that way."),
                              chance, name)));
    }
}

} // namespace tensai::gui
