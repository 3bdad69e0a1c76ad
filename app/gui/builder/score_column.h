#pragma once

#include "app/gui/builder/choice_model.h"
#include "app/gui/documents/opposition.h"
#include "app/gui/widgets/job.h"

#include <QCheckBox>

namespace tensai::gui {

/// While ticked and in view, it gives a picker a column of what each choice adds to the team's score.
class ScoreColumn : public QCheckBox {
    Q_OBJECT

public:
    explicit ScoreColumn(ChoiceModel& model);

    /// It is asked each time the scores are worked out. Without one, they are against the whole roster.
    void setOpposition(std::function<Opposition()> opposition) { opposition_ = std::move(opposition); }

    /// After the model has been given another field.
    void restart();

    /// What the scores are measured against; empty while it is not ticked.
    const QString& basis() const { return basis_; }

signals:
    /// The model has gained or lost the column, or has had its scores wiped.
    void restarted();
    void finished();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    ChoiceModel& model_;
    std::function<Opposition()> opposition_;
    QString basis_;
    Job job_;
};

} // namespace tensai::gui
