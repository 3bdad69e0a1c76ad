#pragma once

#include "app/core/battle_session.h"
#include "app/gui/shell/navigator.h"

class QWidget;

namespace tensai::gui {

/// Asks where to save a battle's replay file. Says so if it cannot have one yet.
void askToExportReplay(QWidget& parent, Navigator& navigator, const BattleSession& session);

} // namespace tensai::gui
