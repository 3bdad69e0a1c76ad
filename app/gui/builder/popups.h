#pragma once

#include "app/gui/documents/opposition.h"
#include "calc/analysis/choices.h"
#include "db/records.h"

#include <functional>

class QLayout;
class QSize;
class QWidget;

// Choosers that hang from a widget, return at once, and call back only if something is chosen.
// In both, typing searches, the arrows move, and Enter or a click chooses.
namespace tensai::gui {

class TeamsDocument;

/// The frame of such a chooser, already shown. It is deleted when it closes.
QWidget* popUp(QWidget& anchor, QLayout* content, QSize size);

/// Calls back with the whole member as it is after the choice. `typed` starts the search.
void popUpPicker(QWidget& anchor, const Draft& draft, BuildField field,
                 std::function<void(const Member&)> picked, const QString& typed = {},
                 const Opposition& opposition = {});

/// The saved teams that have a member.
void popUpTeamChooser(QWidget& anchor, const TeamsDocument& teams, std::function<void(TeamId)> chosen);

} // namespace tensai::gui
