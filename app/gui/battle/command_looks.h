#pragma once

#include "app/gui/widgets/tile_button.h"
#include "calc/battle/command_menu.h"

// What the button for a command says.
namespace tensai::gui {

TileButton::Look lookOfMove(const MenuItem& item, const Rules& rules);

/// `inFull` adds the member's moves and items.
TileButton::Look lookOfSwitch(const MenuItem& item, const Pack& pack, const SeenMember& member, bool inFull);

/// "Trade weapons with Razor, for Stone Club".
QString textOfTrade(const MenuItem& item, const Pack& pack, const SeenMember& partner);

} // namespace tensai::gui
