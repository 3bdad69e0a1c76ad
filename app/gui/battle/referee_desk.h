#pragma once

#include "app/core/battle_session.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QPushButton;

namespace tensai::gui {

/// Where a referee enters both sides' commands for one round, and may set its luck.
class RefereeDesk : public QWidget {
    Q_OBJECT

public:
    explicit RefereeDesk(const BattleSession& session);

signals:
    void entered(tensai::Commands commands, const tensai::SetLuck& luck);

private:
    QListWidget* makeCommandList(const BattleSession& session, Side side);
    QWidget* makeLuckChoices(const PerSide<QString>& players);
    std::optional<Commands> commands() const;
    SetLuck luck() const;

    PerSide<QListWidget*> lists_;
    QComboBox* tie_ = nullptr;
    PerSide<QComboBox*> knocks_;
    QPushButton* play_;
};

} // namespace tensai::gui
