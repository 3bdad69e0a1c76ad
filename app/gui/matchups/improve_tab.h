#pragma once

#include "app/gui/matchups/analysis_tab.h"
#include "calc/analysis/build_space.h"

class QCheckBox;

namespace tensai::gui {

class SuggestionCard;

/// Searches for a better build, the missing members or the best swap, and applies what it finds.
class ImproveTab : public AnalysisTab {
    Q_OBJECT

public:
    explicit ImproveTab(const Context& context);

    /// `member` is the one whose build is meant.
    void improve(Improvement task, Place member);

private:
    Work plan() override;
    void adopt() override;
    QLayout* buildControls();
    QLayout* teamControls();
    void refreshControls();
    void forgetSearch();
    void chooseCandidates();
    void apply();

    std::optional<Improvement> task_;
    std::vector<Member> candidates_;
    QComboBox* member_;
    EnumMap<BuildField, QCheckBox*> pins_;
    QCheckBox* restricted_;
    std::map<Improvement, QPushButton*> starters_;
    QPushButton* stop_;
    SuggestionCard* card_;
};

} // namespace tensai::gui
