#pragma once

#include "app/core/battle_session.h"
#include "app/gui/shell/page.h"

namespace tensai::gui {

class BattleTable;
class NewBattleForm;

/// The form for a new battle beside the list of saved ones, or else the battle that is open.
class BattlePage : public Page {
    Q_OBJECT

public:
    explicit BattlePage(const Context& context);
    ~BattlePage() override;

    QUndoStack* undoStack() override { return &undoStack_; }
    void open(const Request& request) override;

    /// Null while none is open.
    const BattleSession* session() const;

private:
    void start(BattleRecord record);
    void resume(BattleId id);
    void showBattle(std::optional<BattleSession> session);
    void takeMessage(const QString& text);
    void pasteMessage();
    void askForReplay();

    Context context_;
    QUndoStack undoStack_;
    NewBattleForm* form_;
    QWidget* lobby_;
    BattleTable* table_ = nullptr;
};

} // namespace tensai::gui
