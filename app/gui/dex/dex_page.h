#pragma once

#include "app/gui/dex/entry_draft.h"
#include "app/gui/shell/page.h"

#include <QPointer>

class QStackedLayout;
class QTabBar;

namespace tensai {
struct Sheet;
}

namespace tensai::gui {

class EntriesView;
class SheetImportDialog;

/// The pack in use: to browse, to edit, to check and to compare.
class DexPage : public Page {
    Q_OBJECT

public:
    explicit DexPage(const Context& context);
    ~DexPage() override;

    QUndoStack* undoStack() override { return &document_.undoStack(); }
    void open(const Request& request) override;
    void flush() override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// Gives a view a tab, whose text then follows the view's window title.
    void addView(const QString& title, QWidget* view);
    void showView(QWidget* view);

    QLayout* makePackActions();
    void renamePack();
    void exportSheet(ListKind list);
    void importSheet(const Sheet& sheet);

    Context context_;
    PackDocument document_;
    EntryDraft draft_;
    QTabBar* tabs_;
    QStackedLayout* views_;
    EntriesView* entries_;
    QPointer<SheetImportDialog> importing_;
};

} // namespace tensai::gui
