#pragma once

#include "app/gui/shell/page.h"

namespace tensai::gui {

class TeamEditor;
class TeamShelf;

/// The saved teams, and the current one open for editing.
class TeamsPage : public Page {
    Q_OBJECT

public:
    explicit TeamsPage(const Context& context);

    QUndoStack* undoStack() override { return &context_.teams.undoStack(); }
    void open(const Request& request) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(const std::vector<TeamId>& touched);
    void showCurrentTeam();
    void offerImport(const QString& text);
    QWidget* makeWelcome();

    const Context& context_;
    TeamShelf* shelf_;

    // Each is made when first needed.
    TeamEditor* editor_ = nullptr;
    QWidget* welcome_ = nullptr;
};

} // namespace tensai::gui
