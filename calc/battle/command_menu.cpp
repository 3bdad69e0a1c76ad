#include "calc/battle/command_menu.h"

#include "calc/explain/phrases.h"
#include "model/text.h"

namespace tensai {
namespace {

void addEstimates(std::vector<MenuItem>& menu, const BattleView& view, Side side) {
    const Setup known(*view.pack, *knownPosition(view));
    const Side target = opponentOf(side);
    for (MenuItem& item : menu) {
        if (!item.move || !item.move->action)
            continue;
        for (const std::optional<Action> guard : everyGuard)
            item.strikes.push_back(strikeAgainst(known, known.start(), side, *item.move, guard));
        item.targetHp = known.kit(known.start(), target).maxHp();
        item.exact = view.parties[target].onField()->wholeBuild;
    }
}

} // namespace

std::vector<MenuItem> menuOf(const Battle& battle, const BattleView& view, Side side) {
    const Naming naming(battle.setup());
    const Moment& now = battle.now();
    std::vector<MenuItem> menu;
    if (now.phase == Phase::Leads || now.phase == Phase::Over) {
        for (const Command lead : battle.legalCommands(side))
            menu.push_back({lead, fill(Tr::tr("Lead with %1"), naming.member(side, lead.place()))});
        return menu;
    }
    for (const CommandChoice& choice : choicesOf(battle.setup(), now.state, side)) {
        MenuItem item{choice.command, naming.command(now.state, side, choice.command)};
        if (choice.hindrance)
            item.hindrance = hindranceText(naming, now.state, side, choice);
        if (const ReadyMove* move = moveOf(battle.setup(), now.state, side, choice.command))
            item.move = *move;
        menu.push_back(std::move(item));
    }
    if (now.phase == Phase::Turn)
        addEstimates(menu, view, side);
    return menu;
}

QString estimateText(const MenuItem& item) {
    if (item.strikes.empty())
        return {};
    const GuardedStrike& unguarded = item.strikes.front();
    if (unguarded.knocksOut)
        return item.exact ? Tr::tr("Knocks out") : Tr::tr("Should knock out");
    if (unguarded.strike.landing == Landing::Absorbed)
        return Tr::tr("Heals the target");
    return fill(item.exact ? Tr::tr("Deals %1") : Tr::tr("Deals about %1"),
                hpText(unguarded.strike.damage, item.targetHp));
}

} // namespace tensai
