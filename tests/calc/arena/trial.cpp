#include "tests/calc/arena/trial.h"

#include "model/text.h"

namespace tensai::test {
namespace {

template <class Item>
auto addEntry(std::vector<Item>& list, Item item) {
    item.id = static_cast<decltype(item.id)>(list.size() + 1);
    item.name = "Entry " + asText(list.size() + 1);
    return list.emplace_back(std::move(item)).id;
}

Member addSparrer(PackData& data, const Sparrer& sparrer) {
    Creature creature;
    creature.stats = sparrer.stats;
    creature.arenaStats = sparrer.extras;
    // A twin that is as much slower keeps the pack's mean at 100.
    creature.stats[Stat::Speed] = 200 - sparrer.speed;
    addEntry(data.creatures, creature);
    creature.stats[Stat::Speed] = sparrer.speed;
    Member member{addEntry(data.creatures, creature)};
    for (const Technique& move : sparrer.moves)
        member.build.moves.push_back(addEntry(data.moves, Move{move}));
    if (sparrer.weapon)
        member.build.weapon = addEntry(data.weapons, Weapon{*sparrer.weapon});
    return member;
}

} // namespace

arena::Matchup matchupOf(arena::System system, const std::vector<Sparrer>& mine,
                         const std::vector<Sparrer>& theirs, const Rules& rules) {
    PackData data{.rules = rules};
    arena::Matchup matchup{.system = system, .tactics = {{arena::Tactics::Greedy, arena::Tactics::Greedy}}};
    arena::Stage stage{.name = "Trial", .reward = "Praise"};
    for (const Sparrer& sparrer : mine) {
        matchup.teams[Side::First].push_back(addSparrer(data, sparrer));
        stage.party.push_back(sparrer.at);
    }
    for (const Sparrer& sparrer : theirs) {
        const Member& member = matchup.teams[Side::Second].emplace_back(addSparrer(data, sparrer));
        stage.enemies.push_back(
            {.member = member, .at = sparrer.at, .alert = sparrer.alert, .stance = sparrer.stance});
    }
    if (isOnField(system))
        matchup.stage = stage;
    matchup.pack = std::make_shared<const Pack>(std::move(data));
    return matchup;
}

Technique withPower(Technique technique, int power) {
    technique.power = power;
    return technique;
}

Effect giving(Status status, Aim on) {
    return {.kind = EffectKind::Status, .status = status, .on = on};
}

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

} // namespace tensai::test
