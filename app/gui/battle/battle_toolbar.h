#pragma once

#include "app/gui/battle/match.h"
#include "app/gui/shell/page.h"

class QPushButton;

namespace tensai::gui {

class Label;

/// Above an open battle: what it is, how far it has come, and what can be done with it.
class BattleToolbar : public QWidget {
    Q_OBJECT

public:
    /// `match` must outlive it.
    BattleToolbar(const Context& context, Match& match);

    void showMoment(std::size_t moment);

signals:
    void left();
    void copyMessageAsked();

private:
    QPushButton* makeConcedeButton();
    void askToConcede(Side side);
    void openInCalculator();

    Context context_;
    Match& match_;
    std::size_t moment_ = 0;
    Label* round_;
    Label* terms_;
    QPushButton* message_;
    QPushButton* calculator_;
    QPushButton* export_;
    QPushButton* concede_;
};

} // namespace tensai::gui
