#pragma once

#include "app/gui/matchups/analysis_tab.h"

class QTabWidget;

namespace tensai::gui {

class ImproveTab;
class SubjectBar;

/// How the current team fares against the chosen opponents, and how it could do better.
class MatchupsPage : public Page {
    Q_OBJECT

public:
    explicit MatchupsPage(const Context& context);

    QUndoStack* undoStack() override { return &context_.teams.undoStack(); }
    void open(const Request& request) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Context& context_;
    SubjectPtr subject_;
    SubjectBar* bar_;
    QTabWidget* tabs_;
    ImproveTab* improve_;
};

} // namespace tensai::gui
