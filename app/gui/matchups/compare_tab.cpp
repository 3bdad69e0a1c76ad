#include "app/gui/matchups/compare_tab.h"

#include "app/core/analysis_text.h"
#include "app/core/duel_tables.h"
#include "app/gui/builder/choice_look.h"
#include "app/gui/builder/member_editor.h"
#include "app/gui/builder/popups.h"
#include "app/gui/matchups/comparison.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/analysis/score.h"
#include "model/members.h"

#include <QComboBox>
#include <QScrollArea>

namespace tensai::gui {
namespace {

enum class CompareMode : std::uint8_t { Builds, Teams };

/// One side of a comparison.
struct Contender {
    QString title;
    std::vector<Member> team;
    std::vector<Member> compared; ///< Those whose best value is shown.
};

void compareContenders(const Analysis& analysis, const Contender& one, const Contender& other) {
    const std::vector<Member>& opponents = analysis.subject->opponents;
    const double before =
        scoreOf(analysis.duels.table(one.team, opponents, partOf(analysis.progress, 0, 0.5)));
    const double after =
        scoreOf(analysis.duels.table(other.team, opponents, partOf(analysis.progress, 0.5, 1)));
    const Shifts shifts{bestAnswers(analysis.duels.table(one.compared, opponents)),
                        bestAnswers(analysis.duels.table(other.compared, opponents))};
    const QStringList sentences{scoreChangeText(before, after) + '.',
                                flipsText(analysis.pack, opponents, shifts, Flip::Fixed),
                                flipsText(analysis.pack, opponents, shifts, Flip::GivenUp)};
    analysis.show({sentences.join(' '), shiftsTable(analysis.pack, opponents, shifts, one.title, other.title),
                   duelsOfShifts(analysis, {one.compared, other.compared})});
}

} // namespace

CompareTab::CompareTab(const Context& context)
    : AnalysisTab(context, "compare", Tr::tr("Compare")),
      mode_(chooser("compareMode", Tr::tr("What to compare"))),
      member_(chooser("compareMember", Tr::tr("Your member"))),
      otherTeam_(button("compareTeam", {}, "chevron-down")),
      editor_(new MemberEditor(MemberEditor::Form::Compact, "trial")),
      use_(primaryButton("useTrial", Tr::tr("Use this build"))),
      trialPart_(scrolling(holding(column({caption(Tr::tr("Trial build")), editor_, use_, Stretch{}})))) {
    mode_->addItems({Tr::tr("Two builds"), Tr::tr("Two teams")});
    otherTeam_->setAccessibleName(Tr::tr("The team to compare with"));
    trialPart_->setFixedWidth(270);
    setLayout(column(
        {row({mode_, member_, otherTeam_, Stretch{}}), {row({trialPart_, {results(), 1}}, 2 * gap), 1}}));

    connect(editor_, &MemberEditor::fieldChosen, this, &CompareTab::pick);
    connect(use_, &QPushButton::clicked, this, &CompareTab::useTrial);
    connect(otherTeam_, &QPushButton::clicked, this, [this] {
        popUpTeamChooser(*otherTeam_, this->context().teams, [this](TeamId team) {
            other_ = team;
            restart();
        });
    });
    for (const auto signal :
         {&TeamsDocument::teamsAdded, &TeamsDocument::teamsChanged, &TeamsDocument::teamsRemoved}) {
        connect(&context.teams, signal, this, [this](const std::vector<TeamId>& teams) {
            // A new name alone makes no new subject, but it heads a column here.
            const auto isCompared = [this](TeamId team) {
                return team == other_ || team == this->context().navigator.currentTeam();
            };
            if (std::ranges::any_of(teams, isCompared))
                restart();
        });
    }
}

void CompareTab::adopt() {
    offer(*member_, subject().members);
    if (subject().pack != editor_->draft().pack)
        original_.reset();
}

AnalysisTab::Work CompareTab::plan() {
    const bool ofBuilds = static_cast<CompareMode>(mode_->currentIndex()) == CompareMode::Builds;
    member_->setVisible(ofBuilds);
    trialPart_->setVisible(ofBuilds && !obstacle());
    otherTeam_->setVisible(!ofBuilds && !obstacle());
    if (const auto why = obstacle())
        return nothing(*why);
    return ofBuilds ? planBuilds() : planTeams();
}

AnalysisTab::Work CompareTab::planBuilds() {
    const Member& member = subject().members[member_->currentIndex()];
    if (std::exchange(original_, member) != member)
        trial_ = member;
    editor_->setDraft(trialDraft());
    use_->setEnabled(trial_ != member);
    view().setExplanation(shiftsExplanation());
    if (trial_ == member)
        return nothing(Tr::tr(
            "Change anything in the trial build to see which matchups flip. Your team stays as it is."));
    return [now = Contender{Tr::tr("As it is"), subject().members, {member}},
            trial = Contender{Tr::tr("Trial build"), trialDraft().members, {trial_}}](
               const Analysis& analysis) { compareContenders(analysis, now, trial); };
}

AnalysisTab::Work CompareTab::planTeams() {
    const SavedTeam* mine = context().teams.find(subject().id);
    const SavedTeam* other = context().teams.find(other_);
    const bool isChosen = mine != nullptr && other != nullptr && !other->team.members.empty();
    showOnButton(*otherTeam_, isChosen ? nameOf(other->team) : Tr::tr("Choose the other team"));
    view().setExplanation(
        Tr::tr("Each value is that team’s best answer. Click one to open its duel in the Calculator."));
    if (!isChosen)
        return nothing(Tr::tr("Choose another saved team to see which matchups flip."));
    const auto contenderOf = [](const Team& team) {
        return Contender{nameOf(team), team.members, team.members};
    };
    return [one = contenderOf(mine->team), two = contenderOf(other->team)](const Analysis& analysis) {
        compareContenders(analysis, one, two);
    };
}

Draft CompareTab::trialDraft() const {
    Draft draft{subject().pack, subject().members, static_cast<Place>(member_->currentIndex())};
    draft.members[draft.place] = trial_;
    return draft;
}

void CompareTab::pick(BuildField field, const QString& typed) {
    const auto picked = [this, pack = subject().pack](const Member& member) {
        if (pack == subject().pack)
            trial_ = member;
        restart();
    };
    popUpPicker(editor_->buttonOf(field), trialDraft(), field, picked, typed, subject().opposition);
}

void CompareTab::useTrial() {
    replaceMembers(trialDraft().members, fill(Tr::tr("Rebuild %1"), displayName(*subject().pack, trial_)));
}

} // namespace tensai::gui
