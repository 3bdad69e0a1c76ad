#pragma once

#include "app/gui/shell/page.h"
#include "db/battle_records.h"

class QPushButton;
class QTreeView;

namespace tensai::gui {

class BattleListModel;
class Label;

/// The library's battles, to take up, watch, export or delete.
class BattleList : public QWidget {
    Q_OBJECT

public:
    /// Deletions go on `undoStack`, which must outlive it.
    BattleList(const Context& context, QUndoStack& undoStack);

signals:
    void opened(tensai::BattleId id);
    void importAsked();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    BattleId current() const;
    void exportCurrent();
    void removeCurrent();

    Context context_;
    QUndoStack& undoStack_;
    BattleListModel* model_;
    QTreeView* view_;
    Label* empty_;
    QWidget* buttons_;
};

} // namespace tensai::gui
