#include "app/gui/matchups/improve_tab.h"

#include "app/core/analysis_text.h"
#include "app/core/duel_tables.h"
#include "app/gui/builder/choice_look.h"
#include "app/gui/matchups/comparison.h"
#include "app/gui/matchups/member_list_dialog.h"
#include "app/gui/matchups/suggestion_card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/analysis/score.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>

namespace tensai::gui {
namespace {

constexpr int improvePanelWidth = 260;

struct ImproveOrder {
    Improvement task{};
    Place place = 0;
    Pins pinned;
    std::optional<std::vector<Member>> candidates; ///< None for the whole roster.
};

Suggestion searchFor(const ImproveOrder& order, const Analysis& analysis) {
    const Subject& subject = *analysis.subject;
    if (order.task == Improvement::Build)
        return suggestBuild(analysis.duels, subject.members, order.place, order.pinned, subject.opponents,
                            analysis.progress);
    const auto suggest = order.task == Improvement::Swap ? suggestSwap : suggestCompletion;
    return suggest(analysis.duels, subject.members,
                   order.candidates ? *order.candidates : rosterOf(analysis.pack), subject.opponents,
                   analysis.progress);
}

QString nothingFoundFor(Improvement task) {
    switch (task) {
    case Improvement::Build: return Tr::tr("No build was found that raises the team’s score.");
    case Improvement::Swap: return Tr::tr("No swap was found that raises the team’s score.");
    default: return Tr::tr("There is no other creature to choose from.");
    }
}

Findings suggestionFindings(const Analysis& analysis, const Suggestion& suggestion) {
    const SubjectPtr& subject = analysis.subject;
    const Place place = suggestion.changed.front();
    const bool adds = place >= subject->members.size();
    const auto comparedOf = [&](const std::vector<Member>& team) {
        return adds ? team : std::vector{team[place]};
    };
    return {{},
            shiftsTable(analysis.pack, subject->opponents, suggestion.shifts,
                        adds ? Tr::tr("Best answer now") : Tr::tr("Its duel now"), Tr::tr("Afterwards")),
            duelsOfShifts(analysis, {comparedOf(subject->members), comparedOf(suggestion.members)})};
}

} // namespace

ImproveTab::ImproveTab(const Context& context)
    : AnalysisTab(context, "improve", Tr::tr("Improve")),
      member_(chooser("improveMember", Tr::tr("The member to optimise"))), restricted_(new QCheckBox),
      stop_(button("stopSearch", Tr::tr("Stop searching"), "x-lg")), card_(new SuggestionCard) {
    starters_ = {{Improvement::Build, primaryButton("findBuild", Tr::tr("Find its best build"))},
                 {Improvement::Completion, primaryButton("completeTeam", Tr::tr("Fill the empty places"))},
                 {Improvement::Swap, primaryButton("findSwap", Tr::tr("Find the best swap"))}};
    QScrollArea* panel =
        scrolling(holding(column({buildControls(), teamControls(), stop_, Stretch{}}, 2 * wideGap)));
    panel->setFixedWidth(improvePanelWidth);
    view().setExplanation(shiftsExplanation());
    setLayout(row({panel, {results(column({card_})), 1}}, 2 * gap));

    for (const auto& [task, starter] : starters_) {
        connect(starter, &QPushButton::clicked, this,
                [this, task = task] { improve(task, static_cast<Place>(member_->currentIndex())); });
    }
    disconnect(member_, nullptr, this, nullptr);
    connect(member_, &QComboBox::currentIndexChanged, this, &ImproveTab::forgetSearch);
    connect(restricted_, &QCheckBox::clicked, this, &ImproveTab::forgetSearch);
    connect(stop_, &QPushButton::clicked, this, &ImproveTab::forgetSearch);
    connect(this, &AnalysisTab::finished, stop_, &QWidget::hide);
    connect(card_, &SuggestionCard::applied, this, &ImproveTab::apply);
}

QLayout* ImproveTab::buildControls() {
    QBoxLayout* controls = column({new Label(Tr::tr("Optimise a member"), TextStyle::Heading), member_,
                                   caption(Tr::tr("Tick what must stay as it is"))},
                                  tightGap);
    for (const BuildField field : std::span(every<BuildField>).subspan(1)) {
        pins_[field] = new QCheckBox;
        pins_[field]->setObjectName("pin" + titleOf(field).remove(' '));
        connect(pins_[field], &QCheckBox::clicked, this, &ImproveTab::forgetSearch);
        controls->addWidget(pins_[field]);
    }
    controls->addWidget(starters_[Improvement::Build]);
    return controls;
}

QLayout* ImproveTab::teamControls() {
    restricted_->setObjectName("onlyCandidates");
    QPushButton* choose = button("chooseCandidates", Tr::tr("Choose…"));
    choose->setAccessibleName(Tr::tr("Choose the creatures that may be suggested"));
    connect(choose, &QPushButton::clicked, this, &ImproveTab::chooseCandidates);
    return column({new Label(Tr::tr("Complete the team"), TextStyle::Heading),
                   row({{restricted_, 1}, choose}), starters_[Improvement::Completion],
                   starters_[Improvement::Swap]},
                  6);
}

void ImproveTab::improve(Improvement task, Place member) {
    catchUp();
    member_->setCurrentIndex(member);
    refreshControls();
    if (starters_[task]->isEnabled())
        task_ = task;
    restart();
}

void ImproveTab::forgetSearch() {
    task_.reset();
    restart();
}

void ImproveTab::adopt() {
    task_.reset();
    offer(*member_, subject().members);
    candidates_ = recallMembers(context().workspace, MemberList::Candidates);
}

void ImproveTab::refreshControls() {
    const Subject& shown = subject();
    const Draft draft{shown.pack, shown.members, static_cast<Place>(std::max(member_->currentIndex(), 0))};
    for (const BuildField field : std::span(every<BuildField>).subspan(1)) {
        const QString text = fill(Tr::tr("%1: %2"), titleOf(field), nameOf(choiceIn(draft, field)));
        pins_[field]->setText(
            plainButtonText(fontMetrics().elidedText(text, Qt::ElideRight, improvePanelWidth - 44)));
        pins_[field]->setEnabled(draft.member() != nullptr);
    }
    pins_[BuildField::InnerSign]->setVisible(shown.pack->rules().innerSigns);
    restricted_->setText(candidates_.empty() ? Tr::tr("Only from a list")
                                             : fill(Tr::tr("Only from my %1"), candidates_.size()));
    restricted_->setEnabled(!candidates_.empty());
    restricted_->setChecked(restricted_->isChecked() && !candidates_.empty());
    starters_[Improvement::Build]->setEnabled(!obstacle());
    starters_[Improvement::Swap]->setEnabled(!obstacle());
    starters_[Improvement::Completion]->setEnabled(!shown.opponents.empty() &&
                                                   shown.members.size() < teamSize);
}

AnalysisTab::Work ImproveTab::plan() {
    refreshControls();
    card_->hide();
    stop_->setVisible(task_.has_value());
    if (!task_) {
        return nothing(
            subject().opponents.empty()
                ? *obstacle()
                : fill(Tr::tr("Choose what to improve. Each search solves thousands of duels against %1.\n"
                              "Nothing changes until you apply what it finds."),
                       subject().opposition.name()));
    }
    ImproveOrder order{*task_, static_cast<Place>(member_->currentIndex())};
    for (const BuildField field : every<BuildField>)
        order.pinned[field] = pins_[field] != nullptr && pins_[field]->isChecked();
    if (restricted_->isChecked())
        order.candidates = candidates_;
    return [this, order](const Analysis& analysis) {
        analysis.show({Tr::tr("Searching…")});
        const Suggestion suggestion = searchFor(order, analysis);
        if (suggestion.changed.empty()) {
            analysis.show({nothingFoundFor(order.task)});
            return;
        }
        analysis.show(suggestionFindings(analysis, suggestion));
        analysis.run.post([this, suggestion] { card_->setSuggestion(subject(), suggestion); });
    };
}

void ImproveTab::chooseCandidates() {
    auto* dialog = new MemberListDialog(context(), MemberList::Candidates, window());
    connect(dialog, &QDialog::accepted, this, [this] {
        adopt();
        restricted_->setChecked(true);
        restart();
    });
    present(dialog);
}

void ImproveTab::apply() {
    const Suggestion& suggestion = card_->suggestion();
    replaceMembers(suggestion.members, suggestionTitle(*subject().pack, subject().members, suggestion));
}

} // namespace tensai::gui
