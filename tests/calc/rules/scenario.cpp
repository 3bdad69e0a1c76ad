#include "tests/calc/rules/scenario.h"

namespace tensai::test {
namespace {

template <class Item, class Part>
auto addEntry(std::vector<Item>& list, const Part& part) {
    Item& item = list.emplace_back(Item{part});
    item.id = static_cast<decltype(Item::id)>(list.size());
    item.name = keyOf(Item::list) + QString::number(list.size());
    return item.id;
}

Member addDummy(PackData& data, const Dummy& dummy) {
    Member member;
    for (const Technique& move : dummy.moves)
        member.build.moves.push_back(addEntry(data.moves, move));
    if (dummy.weapon)
        member.build.weapon = addEntry(data.weapons, *dummy.weapon);
    if (!dummy.trinket.empty())
        member.build.trinket = addEntry(data.trinkets, TraitSet{{}, dummy.trinket});
    member.creature = addEntry(data.creatures, Entry{});
    Creature& creature = data.creatures.back();
    creature.element = dummy.element;
    creature.passive = addEntry(data.passives, TraitSet{{}, dummy.passive});
    creature.stats = {{1000, 100, 100, 100, 100, dummy.speed}};
    creature.pool.assign(member.build.moves.begin(), member.build.moves.end());
    creature.signature = creature.pool.front();
    return member;
}

} // namespace

Technique support(std::vector<Effect> effects) {
    return {.essence = Essence::Eidos, .cost = 10, .effects = std::move(effects)};
}

Technique strike(Action action, std::vector<Effect> effects) {
    Technique move = support(std::move(effects));
    move.action = action;
    move.power = 100;
    return move;
}

Scenario::Scenario(const std::vector<Dummy>& mine, const std::vector<Dummy>& theirs, const Rules& rules) {
    PackData data{.name = "Dummies", .family = "Dummies", .rules = rules};
    PerSide<std::vector<Member>> members;
    for (const Side side : every<Side>) {
        for (const Dummy& dummy : side == Side::First ? mine : theirs)
            members[side].push_back(addDummy(data, dummy));
    }
    pack = std::make_shared<Pack>(std::move(data));
    for (const Side side : every<Side>)
        position[side] = freshParty(*pack, members[side]);
}

CommandSet Scenario::legal(Side side) const {
    const Setup setup(*pack, position);
    return legalCommands(setup, setup.start(), side);
}

Scenario& Scenario::play(Command myCommand, Command theirCommand, Luck luck) {
    if (!legal(Side::First).contains(myCommand) || !legal(Side::Second).contains(theirCommand))
        qFatal("The scenario plays a command that is not legal");
    const Setup setup(*pack, position);
    State state = setup.start();
    resolveTurn(setup, state, {myCommand, theirCommand}, luck);
    position = setup.positionOf(state);
    return *this;
}

} // namespace tensai::test
