#pragma once

#include "app/gui/calculator/adviser.h"
#include "app/gui/calculator/detail_view.h"

class QGridLayout;

namespace tensai::gui {

class Gauge;

/// "I have a read": the user's odds for the opponent's commands, and the best reply to them.
class ReadView : public DetailView {
    Q_OBJECT

public:
    ReadView(CalculationDocument& document, const Adviser& adviser);

protected:
    void refresh() override;
    bool showsReplacementSteps() const override { return true; }

private:
    void showWeights();
    void showReply(const Mix& weights);
    void setWeights(const std::optional<Mix>& weights);

    /// The user's own, or until there are any, all on the chosen cell's column. Only of listed commands.
    Mix weights() const;

    const Adviser& adviser_;
    QGridLayout* gaugeGrid_;
    std::vector<Gauge*> gauges_;
    std::vector<Command> listed_; ///< One for each gauge in view.
    Label* odds_;
    Label* reply_;
    Label* stakes_;
    std::optional<Mix> ownWeights_;
    std::optional<Member> readOf_; ///< Whom the user's weights are about.
};

} // namespace tensai::gui
