#pragma once

#include "app/gui/calculator/detail_view.h"

class QCheckBox;

namespace tensai::gui {

class HealthChange;
class SideToggle;
class StoryTree;

/// The chosen cell step by step, beside where it leaves both creatures and what repeating it would do.
class StoryView : public DetailView {
    Q_OBJECT

public:
    explicit StoryView(CalculationDocument& document);

protected:
    void refresh() override;
    bool showsReplacementSteps() const override { return true; }

private:
    void showLuck(const Course& course);

    StoryTree* tree_;
    SideToggle* order_;
    QWidget* tie_;
    PerSide<HealthChange*> health_;
    PerSide<QCheckBox*> knocks_; ///< By the attacker's side.
    Label* repetition_;
};

} // namespace tensai::gui
