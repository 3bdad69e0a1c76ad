#include "app/gui/battle/battle_request.h"

namespace tensai::gui {

void requestBattle(LibraryQueue& queue, BattleWork work, const Reply<BattleSession>& reply) {
    auto task = [work = std::move(work), reply](db::Library& library) {
        BattleSession session = work(library);
        session.useLibrary(nullptr);
        return [reply, session = std::move(session)]() mutable { reply.done(std::move(session)); };
    };
    queue.request(&queue, std::move(task), reply.refusal());
}

} // namespace tensai::gui
