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
    void showNotes(const Pack& pack, SeenMember seen);
    void showThreats(const Pack& pack, const SeenMember& seen);

    Label* heading_;
    QWidget* threatRow_;
    EnumMap<Action, QWidget*> threatIcons_;
    EnumMap<Action, Label*> threats_;
    Prose* notes_;
    std::optional<SeenMember> noted_; ///< Whom the notes are about, without its condition.
};

} // namespace tensai::gui
