#pragma once

#include "app/gui/shell/page.h"
#include "model/formats/chat_message.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;

namespace tensai::gui {

class Label;
class TeamSlot;

/// The terms of a new battle. As it comes, it is ready to start a sparring battle.
class NewBattleForm : public QWidget {
    Q_OBJECT

public:
    explicit NewBattleForm(const Context& context);

    /// Makes starting mean accepting this invitation to a battle over chat.
    void offer(const ChatMessage& invitation);
    void dropInvitation();

    /// Throws an `Error` if a team or the seed will not do.
    BattleRecord record() const;

signals:
    void started();
    void pasteAsked();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeModeTiles();
    BattleMode mode() const;
    std::uint64_t seed() const;
    void refresh();

    Context context_;
    std::optional<ChatMessage> invitation_;
    QButtonGroup* modes_;
    QFormLayout* fields_;
    PerSide<TeamSlot*> teams_;
    PerSide<QLineEdit*> players_;
    QComboBox* strength_;
    QCheckBox* openSheets_;
    QLineEdit* seed_;
    Label* note_;
    QPushButton* paste_;
    QPushButton* start_;
};

} // namespace tensai::gui
