#pragma once

#include "app/gui/matchups/analysis_tab.h"
#include "calc/analysis/choices.h"

namespace tensai::gui {

class MemberEditor;

/// The team beside another, or a member beside a trial build: which matchups flip.
class CompareTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit CompareTab(const Context& context);

private:
    Work plan() override;
    void adopt() override;
    Work planBuilds();
    Work planTeams();
    Draft trialDraft() const;
    void pick(BuildField field, const QString& typed);
    void useTrial();

    QComboBox* mode_;
    QComboBox* member_;
    QPushButton* otherTeam_;
    MemberEditor* editor_;
    QPushButton* use_;
    QWidget* trialPart_;
    TeamId other_{};
    std::optional<Member> original_; ///< What the trial started from.
    Member trial_;
};

} // namespace tensai::gui
