#pragma once

#include "app/gui/arena/playback.h"

#include <QWidget>

namespace tensai::arena {
class Duel;
}

namespace tensai::gui {

class DamageChart;
class Label;
class TileButton;
class VitalsBars;

/// The speed queue or charge ticks: the scene, each fighter's bars, the moves, the damage charts and the log.
class DuelView : public QWidget {
    Q_OBJECT

public:
    explicit DuelView(Playback& playback);

private:
    struct FighterCard {
        Label* name;
        Label* marks;
        VitalsBars* bars;
        DamageChart* chart;
    };

    QWidget* makeCard(Side side);
    QLayout* makeMoves();
    void refresh(bool jumped);
    void showMove(const arena::Duel& duel, std::optional<Slot> slot, TileButton& tile) const;
    void choose(std::optional<Slot> slot);

    Playback& playback_;
    PerSide<FighterCard> cards_;
    std::array<TileButton*, enumSize<Slot> + 1> moves_{}; ///< The last is for no move.
    QWidget* charts_ = nullptr;
};

} // namespace tensai::gui
