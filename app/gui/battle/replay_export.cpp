#include "app/gui/battle/replay_export.h"

#include "app/gui/widgets/dialogs.h"
#include "model/text.h"

namespace tensai::gui {

void askToExportReplay(QWidget& parent, Navigator& navigator, const BattleSession& session) {
    attempt(&parent, Tr::tr("No replay was exported."), [&] {
        askFileToSave(
            &parent, Tr::tr("Export a replay"), Tr::tr("Replays (*.json)"),
            versusText(session.record().players, teamNamesOf(session.record())) + ".replay.json",
            [replay = session.replayFile()] { return replay; }, navigator.tellingOfFile());
    });
}

} // namespace tensai::gui
