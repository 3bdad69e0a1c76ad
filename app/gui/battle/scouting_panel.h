#pragma once

#include "calc/battle/view.h"

#include <QWidget>

namespace tensai::gui {

class Label;
class Prose;

/// What is known of one member, and what it could still have.
class ScoutingPanel : public QWidget {
    Q_OBJECT

public:
    ScoutingPanel();

    void showMember(const BattleView& view, Side side, std::optional<Place> place);

private:
    void showThreats(const Pack& pack, const SeenMember& seen);

    Label* heading_;
    QWidget* threatRow_;
    EnumMap<Action, QWidget*> threatIcons_;
    EnumMap<Action, Label*> threats_;
    Prose* notes_;
};

} // namespace tensai::gui
