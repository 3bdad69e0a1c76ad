#pragma once

#include "app/gui/arena/playback.h"
#include "app/gui/widgets/card.h"

class QComboBox;
class QPushButton;

namespace tensai::arena {
class Field;
}

namespace tensai::gui {

class Label;
class VitalsBars;

/// The selected unit of the player's side, and the orders that it can be given. Giving one pauses the bout.
class OrderCard : public Card {
    Q_OBJECT

public:
    explicit OrderCard(Playback& playback);

    arena::UnitId selected() const { return unit_; }
    void select(arena::UnitId unit);

    /// With `addsOn`, after the waypoints that it has.
    void attack(arena::UnitId target, bool addsOn);
    void walk(arena::Point place, bool addsOn);

    /// Letters for its controls, which work while `canvas` has the keyboard.
    void addKeys(QWidget& canvas);

signals:
    void selectionChanged(tensai::arena::UnitId unit);

private:
    const arena::Field& field() const { return *playback_.bout<arena::Field>(); }
    QLayout* makeChoosers();
    QLayout* makeButtons();

    void follow(bool jumped);
    void selectWhoeverWaits();
    void showUnit(bool jumped);
    void listMoves();
    void listDetails();

    std::vector<arena::Point> waypointsKept(bool addsOn) const;
    arena::Order attackOrder(arena::UnitId target, bool addsOn) const;
    void amendAttack();
    bool give(arena::Order order);
    void giveAndMoveOn(const arena::Order& order);

    Playback& playback_;
    arena::UnitId unit_{};
    int stepShown_ = -1;
    Label* name_;
    Label* activity_;
    VitalsBars* bars_;
    QComboBox* move_;
    QComboBox* approach_;
    QComboBox* aim_;
    QComboBox* stance_;
    std::array<QPushButton*, teamSize> targets_{};
    QPushButton* hold_;
    QPushButton* auto_;
};

} // namespace tensai::gui
