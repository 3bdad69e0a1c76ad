#pragma once

#include "app/gui/calculator/adviser.h"
#include "app/gui/calculator/detail_view.h"

namespace tensai::gui {

/// The solver's findings in words: who is ahead, both best mixes, what is never worth picking, and the
/// ladder of reads.
class AdviceView : public DetailView {
    Q_OBJECT

public:
    AdviceView(CalculationDocument& document, const Adviser& adviser);

protected:
    void refresh() override;
    bool showsReplacementSteps() const override { return true; }

private:
    QString beatenLines(const Advice& advice, Side side) const;

    const Adviser& adviser_;
    PerSide<Label*> mixes_;
    Label* worth_;
    Label* ladder_;
    PerSide<Label*> beaten_;
};

} // namespace tensai::gui
