#pragma once

#include "app/gui/shell/page.h"

#include <QMainWindow>
#include <QUndoGroup>

namespace tensai::gui {

class Intake;
class PackMenu;
class PageStack;
class Safekeeping;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);
    ~MainWindow() override;

    const Context& context() const { return context_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addFileMenu();
    QList<QAction*> addEditMenu();
    QList<QAction*> addViewMenu();
    void addThemeChoices(QMenu& menu);
    void addStatusBar(PackMenu& packMenu);
    void restoreLayout();

    TeamsDocument teams_;
    Navigator navigator_;
    Context context_;
    QUndoGroup undoGroup_;
    PageStack* pages_;
    Intake* intake_;
    Safekeeping* safekeeping_;
};

} // namespace tensai::gui
