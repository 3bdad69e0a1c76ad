#include "calc/arena/cast.h"

#include "calc/rules/arithmetic.h"
#include "model/error.h"
#include "model/text.h"

namespace tensai::arena {
namespace {

int meanSpeedOf(const Pack& pack) {
    int sum = 0;
    for (const Creature& creature : pack.creatures)
        sum += creature.stats[Stat::Speed];
    return sum / static_cast<int>(pack.creatures.size());
}

void fitToStage(Fighter& fighter, const StageEnemy& enemy) {
    for (const Stat stat : every<Stat>)
        fighter.kit.stats[stat] = heldAsStat(scaled(fighter.kit.stats[stat], enemy.percents[stat]));
    const auto suits = [&](const Skill& skill) { return skill.isAttack() && skill.isMelee() == enemy.melee; };
    if (std::ranges::any_of(fighter.skills, suits))
        std::ranges::replace_if(fighter.skills, std::not_fn(suits), Skill{});
}

} // namespace

Cast::Cast(Matchup matchup) : matchup_(std::move(matchup)) {
    const std::optional<Stage>& stage = matchup_.stage;
    if (stage && !isOnField(system()))
        throw Error(Tr::tr("A stage needs the field: play it under threat or states."));
    const std::vector<Member>& party = matchup_.teams[playerSide];
    const std::vector<Member>& rivals = matchup_.teams[enemySide];
    if (party.empty() || (!stage && rivals.empty()))
        throw Error(Tr::tr("Each side needs at least one creature."));

    firstSideSize_ = stage ? std::min(party.size(), stage->party.size()) : party.size();
    for (std::size_t place = 0; place < firstSideSize_; ++place)
        enlist(playerSide, place, party[place]);
    for (std::size_t place = 0; stage && place < stage->enemies.size(); ++place)
        fitToStage(enlist(enemySide, place, stage->enemies[place].member), stage->enemies[place]);
    for (std::size_t place = 0; !stage && place < rivals.size(); ++place)
        enlist(enemySide, place, rivals[place]);
    typicalSpeed_ = meanSpeedOf(*matchup_.pack);
}

const StageEnemy* Cast::stageEnemy(UnitId unit) const {
    return matchup_.stage && sideOf(unit) == enemySide ? &matchup_.stage->enemies[indexOf(unit) - teamSize]
                                                       : nullptr;
}

QString Cast::titleOf(UnitId unit) const {
    return fill(Tr::tr("%1 (%2)"), fighters_[unit].name, keyOf(unit));
}

Fighter& Cast::enlist(Side side, std::size_t place, const Member& member) {
    const Pack& pack = *matchup_.pack;
    Fighter& fighter = fighters_[units_.emplace_back(unitAt(side, place))];
    fighter.name = displayName(pack, member);
    fighter.creature = &pack.creatures[member.creature];
    fighter.kit = kitOf(pack, member);
    // Fire heals such a creature in Tensai, so it must not count as poison here.
    fighter.kit.immune[Status::Aflame] |= fighter.kit.absorbs[Element::Fire];
    for (const ArenaStat stat : every<ArenaStat>)
        fighter.extras[stat] = fighter.creature->arenaStats[stat].value_or(defaultArenaStats[stat]);
    for (const Slot slot : every<Slot>) {
        Skill& skill =
            fighter.skills[slot] = {readyMove(pack, member.build, techniqueIn(pack, member.build, slot))};
        if (!skill.exists())
            continue;
        for (const Effect& effect : skill.technique->effects)
            skill.impacts.add(impactOf(effect, system(), rules()));
    }
    return fighter;
}

} // namespace tensai::arena
