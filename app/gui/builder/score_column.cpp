#include "app/gui/builder/score_column.h"

#include "app/core/analysis_text.h"
#include "app/gui/widgets/label.h"
#include "calc/analysis/choice_scores.h"

namespace tensai::gui {

ScoreColumn::ScoreColumn(ChoiceModel& model) : QCheckBox(Tr::tr("Score")), model_(model) {
    setObjectName("pickerScores");
    setAccessibleName(Tr::tr("Show what each choice adds to the team’s score"));
    setToolTip(plainTooltip(
        Tr::tr("Show what each choice adds to the team’s score, which runs from 0 to 100 and comes "
               "from solved duels. The Matchups page chooses the opponents.")));
    connect(this, &QCheckBox::toggled, this, &ScoreColumn::restart);
    connect(&job_, &Job::finished, this, &ScoreColumn::finished);
}

void ScoreColumn::restart() {
    job_.cancel();
    if (!isChecked() && basis_.isEmpty())
        return;
    const Opposition opposition = opposition_ ? opposition_() : Opposition();
    basis_ = isChecked() ? fill(Tr::tr("Score: the change against %1, looking %2."), opposition.name(),
                                depthText(opposition.depth))
                         : QString();
    model_.showScores(isChecked());
    emit restarted();
    if (!isChecked() || !isVisible())
        return;
    job_.start([this, opposition, draft = model_.draft(), field = model_.field(),
                choices = model_.choicesShownFirst()](const Job::Run& run) {
        Duels duels(draft.pack, {.depth = opposition.depth, .stop = run.stop()});
        scoreChoices(duels, draft, field, choices, opposition.members(*draft.pack),
                     [&](std::size_t index, double gain) {
                         run.post([this, choice = choices[index], gain] { model_.setScore(choice, gain); });
                     });
    });
}

void ScoreColumn::showEvent(QShowEvent* event) {
    QCheckBox::showEvent(event);
    restart();
}

void ScoreColumn::hideEvent(QHideEvent* event) {
    QCheckBox::hideEvent(event);
    job_.cancel();
}

} // namespace tensai::gui
