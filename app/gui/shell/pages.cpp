#include "app/gui/shell/pages.h"

#include "app/gui/arena/arena_page.h"
#include "app/gui/battle/battle_page.h"
#include "app/gui/calculator/calculator_page.h"
#include "app/gui/dex/dex_page.h"
#include "app/gui/matchups/matchups_page.h"
#include "app/gui/teams/teams_page.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

template <class Kind>
Page* makePage(const Context& context) {
    return new Kind(context);
}

} // namespace

std::vector<PageEntry> pageEntries() {
    return {
        {PageId::Teams, "teams", Tr::tr("Teams"), "people", makePage<TeamsPage>},

        {PageId::Calculator, "calculator", Tr::tr("Calculator"), "calculator", makePage<CalculatorPage>},

        {PageId::Matchups, "matchups", Tr::tr("Matchups"), "grid-3x3", makePage<MatchupsPage>},

        {PageId::Battle, "battle", Tr::tr("Battle"), "controller", makePage<BattlePage>},

        {PageId::Dex, "dex", Tr::tr("Dex"), "book", makePage<DexPage>},

        {PageId::Arena, "arena", Tr::tr("Arena"), "trophy", makePage<ArenaPage>},
    };
}

} // namespace tensai::gui
