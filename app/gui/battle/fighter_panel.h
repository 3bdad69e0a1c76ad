#pragma once

#include "app/gui/widgets/card.h"
#include "calc/battle/view.h"

class QLabel;

namespace tensai::gui {

class GlidingBar;
class Label;
class MemberTile;
class FighterPortrait;

/// One side of the field: its creature with its bars, and its bench.
class FighterPanel : public Card {
    Q_OBJECT

public:
    /// Its parts are named `namePrefix` and "Name", "Hp", "Aether", "Eidos" or "Member1" to "Member6".
    FighterPanel(const QString& namePrefix, const QString& player);

    /// `before` is the party a round earlier, and `deed` a sentence on what it did in that round.
    void showParty(const Pack& pack, const SeenParty& party, const SeenParty& before, const QString& deed);

signals:
    void memberChosen(tensai::Place place);

private:
    void showBench(const Pack& pack, const SeenParty& party);
    void showBars(const Pack& pack, const SeenMember& seen, void (GlidingBar::*move)(int, int));

    std::array<MemberTile*, teamSize> bench_{};
    FighterPortrait* portrait_;
    Label* name_;
    Label* kind_;
    Label* deed_;
    GlidingBar* hp_;
    EnumMap<Essence, GlidingBar*> bars_;
    std::optional<Place> shownPlace_;
};

} // namespace tensai::gui
