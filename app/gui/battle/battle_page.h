#pragma once

#include "app/gui/battle/battle_request.h"
#include "app/gui/shell/page.h"

namespace tensai::gui {

class BattleTable;
class NewBattleForm;

/// The form for a new battle beside the list of saved ones, or else the battle that is open.
class BattlePage : public Page {
    Q_OBJECT

public:
    explicit BattlePage(const Context& context);

    QUndoStack* undoStack() override { return &undoStack_; }
    void open(const Request& request) override;

    /// Null while none is open.
    const BattleSession* session() const;

private:
    void startFromForm();

    /// `record` is made on the queue, and must own whatever it reads.
    void start(const QString& failure, std::function<BattleRecord()> record);
    void resume(BattleId id, const std::optional<ChatMessage>& message = {});
    void showNew(BattleSession session);
    void showBattle(std::optional<BattleSession> session);
    void takeMessage(const QString& text);
    void pasteMessage();
    void askForReplay();

    Context context_;
    QUndoStack undoStack_;
    NewBattleForm* form_;
    QWidget* lobby_;
    BattleTable* table_ = nullptr;
    bool starting_ = false;
};

} // namespace tensai::gui
