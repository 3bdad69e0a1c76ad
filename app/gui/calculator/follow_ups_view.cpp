#include "app/gui/calculator/follow_ups_view.h"

#include "app/gui/calculator/strike_entry.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/explain/advice.h"
#include "calc/explain/outlook.h"
#include "calc/explain/phrases.h"
#include "model/text.h"

#include <QComboBox>

namespace tensai::gui {
namespace {

TableEntry unguardedEntry(const Scene& scene, const Opening& opening, const FollowUp& followUp) {
    if (followUp.choice.hindrance) {
        return {.text =
                    hindranceText(scene.naming, opening.state, opponentOf(opening.victim), followUp.choice),
                .tone = Tone::Muted};
    }
    const auto& [strike, knocksOut] = followUp.unguarded;
    return {damageText(strike, scene.setup.kit(opening.state, opening.victim).maxHp(), knocksOut)};
}

TableEntry answerEntry(const std::optional<Answer>& answer, Side victim) {
    if (!answer)
        return {};
    const Part& hit = answer->course.parts[victim];
    const auto& strike = answer->course.parts[opponentOf(victim)].strike;
    const QString damage = strike ? damageText(*strike, hit.maxHp, hit.knockedOut()) : Tr::tr("none");
    if (answer->escape == Escape::None)
        return {.text = damage, .tone = Tone::Muted};
    return {.text = fill(Tr::tr("%1 · %2"), damage, escapeText(*answer, victim)),
            .tone = answer->escape == Escape::Switch ? Tone::Plain : Tone::Accent};
}

} // namespace

FollowUpsView::FollowUpsView(CalculationDocument& document)
    : DetailView(document),
      openingChoice_(named(new QComboBox, "opening", Tr::tr("Which next turn to look at"))),
      mixes_((new Label({}, TextStyle::Small))->wrapped()),
      table_(new ResultTable("followUps", Tr::tr("Each follow-up against each way out"))),
      adviser_(*this, Adviser::Scope::Mixes) {
    mixes_->setObjectName("followUpMixes");
    mixes_->setMinimumHeight(2 * mixes_->fontMetrics().height());
    openingChoice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    openingChoice_->setMaximumWidth(360);
    table_->setFont(fontOf(TextStyle::Small));
    setContent(column({row({new Label(Tr::tr("Next turn, if")), openingChoice_, {mixes_, 1}}), {table_, 1}},
                      tightGap));
    connect(openingChoice_, &QComboBox::activated, this, &FollowUpsView::showOpening);
    connect(&adviser_, &Adviser::changed, this, &FollowUpsView::showMixes);
    connect(&document, &CalculationDocument::settingsChanged, this, &FollowUpsView::invalidate);
}

void FollowUpsView::forget() {
    adviser_.drop();
}

void FollowUpsView::refresh() {
    openings_ =
        openingsAfter(scene().setup, scene().state(), document().cell()->commands, document().course());
    if (openings_.empty()) {
        showMessage(Tr::tr("This turn cannot leave anybody Off-Balance or juggled.\n"
                           "Choose a cell in which an attack lands in full and both creatures stand."));
        return;
    }
    const QString kept = openingChoice_->currentText();
    openingChoice_->clear();
    for (const Opening& each : openings_)
        openingChoice_->addItem(openingText(scene().naming, each));
    openingChoice_->setCurrentIndex(std::max(0, openingChoice_->findText(kept)));
    showOpening();
}

void FollowUpsView::showOpening() {
    const Scene& now = scene();
    const auto& [victim, byLuck, state] = opening();
    const FollowUps followUps = followUpsOf(now.setup, opening());
    TableRow headings{{fill(Tr::tr("If %1 picks…"), now.naming.active(state, victim))}, {Tr::tr("It costs")}};
    std::vector<TableRow> rows{{{Tr::tr("Nothing that guards")}, {}}};
    for (const FollowUp& followUp : followUps.attacks) {
        headings.push_back(moveEntry(*moveOf(now.setup, state, opponentOf(victim), followUp.choice.command),
                                     now.setup.rules()));
        rows.front().push_back(unguardedEntry(now, opening(), followUp));
    }
    for (const WayOut& way : followUps.waysOut) {
        TableRow& row = rows.emplace_back(TableRow{{now.naming.command(state, victim, way.command)},
                                                   {wayOutCost(now.setup, opening(), way.command)}});
        for (const auto& answer : way.answers)
            row.push_back(answerEntry(answer, victim));
    }
    const bool threatened =
        std::ranges::any_of(followUps.attacks, [](const FollowUp& each) { return !each.choice.hindrance; });
    if (followUps.waysOut.empty())
        rows.push_back({{.text = threatened ? Tr::tr("It has no way out") : Tr::tr("It has nothing to fear"),
                         .tone = Tone::Muted}});
    table_->setRows(headings, rows);
    adviser_.ask(document().scene(), state, document().settings().depth);
}

void FollowUpsView::showMixes() {
    const Advice* advice = adviser_.advice();
    if (advice == nullptr) {
        mixes_->setText(Tr::tr("Working out the best mixes…"));
        return;
    }
    const auto mixOf = [&](Side side) {
        return mixText(scene().naming, opening().state, side, advice->solution.mixes[side]);
    };
    mixes_->setText(
        fill(Tr::tr("Your best mix then: %1\nTheirs: %2"), mixOf(Side::First), mixOf(Side::Second)));
}

const Opening& FollowUpsView::opening() const {
    return openings_[openingChoice_->currentIndex()];
}

} // namespace tensai::gui
