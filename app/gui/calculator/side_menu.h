#pragma once

#include "app/gui/documents/calculation_document.h"
#include "app/gui/shell/page.h"

#include <QMenu>

namespace tensai::gui {

/// Puts a team, which must have a member, on a side as one undo step.
void putOnSide(CalculationDocument& document, Side side, const Team& team, std::optional<TeamId> id = {});

/// The first team in pasted text that has a member. Throws an `Error`.
Team pastedTeam(const Context& context, const QString& text);

/// The other ways to fill a side, and the ways back from it to the saved teams. Its actions are named
/// `namePrefix` and "PasteTeam", "PickCreature", "KeepActive", "SaveBuild", "SaveTeam" and "ShowTeam".
class SideMenu : public QMenu {
    Q_OBJECT

public:
    SideMenu(const Context& context, CalculationDocument& document, Side side, const QString& namePrefix,
             QWidget* parent);

private:
    const Roster& roster() const { return document_.sheet().rosters[side_]; }
    Place active() const { return document_.sheet().party(side_).active; }
    const SavedTeam* savedTeam() const;

    void refresh();
    void pasteTeam();
    void pickCreature();
    void keepActive();
    void saveBuild();
    void saveTeam();

    Context context_;
    CalculationDocument& document_;
    Side side_;
    QAction* keepActive_;
    QAction* saveBuild_;
    QAction* showTeam_;
};

} // namespace tensai::gui
