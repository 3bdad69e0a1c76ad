#pragma once

#include "calc/battle/command_menu.h"

#include <QWidget>

class QAbstractButton;

namespace tensai::gui {

/// One side's commands for one round. Each is named "command" and its spelling in formats: "command move 1".
class CommandDeck : public QWidget {
    Q_OBJECT

public:
    /// `view` is the side's own.
    CommandDeck(const Battle& battle, BattleView view, Side side);

signals:
    void chosen(tensai::Command command);

private:
    QLayout* layOutTurn(const QString& prompt);
    QLayout* layOutEntrants(const QString& prompt);
    QAbstractButton* makeTradeButton();
    QAbstractButton* wired(QAbstractButton* made, const MenuItem& item);
    const SeenMember& memberOf(const MenuItem& item) const;

    BattleView view_;
    Side side_;
    std::vector<MenuItem> menu_;
};

} // namespace tensai::gui
