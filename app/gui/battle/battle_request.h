#pragma once

#include "app/core/battle_session.h"
#include "app/core/library_queue.h"

namespace tensai::gui {

/// Starts, reads or advances a battle. It must own whatever it reads.
using BattleWork = std::function<BattleSession(db::Library&)>;

/// Runs `work` on the queue. The session that comes back is tied to no library.
void requestBattle(LibraryQueue& queue, BattleWork work, const Reply<BattleSession>& reply);

} // namespace tensai::gui
