#include "calc/rules/kit.h"

#include "calc/rules/arithmetic.h"

#include <algorithm>

namespace tensai {
namespace {

void addTrait(Kit& kit, const Trait& trait, TraitSource source) {
    const auto onDamage = [&] {
        return DamageTrait{trait.element, trait.action, static_cast<std::int16_t>(trait.percent), source};
    };
    const auto onHp = [&] {
        return HpTrait{static_cast<std::uint16_t>(shareOf(kit.maxHp(), trait.percent)), source};
    };
    switch (trait.kind) {
    case TraitKind::Stance: kit.stance = kit.stance.value_or(*trait.action); break;
    case TraitKind::EntryStance: kit.entryStance = kit.entryStance.value_or(*trait.action); break;
    case TraitKind::Boost: kit.boosts.add(onDamage()); break;
    case TraitKind::Resist: kit.resists.add(onDamage()); break;
    case TraitKind::Stat:
        kit.stats[trait.stat] = heldAsStat(scaled(kit.stats[trait.stat], trait.percent));
        break;
    case TraitKind::Lock: kit.locks = true; break;
    case TraitKind::Regen: kit.regens.add(onHp()); break;
    case TraitKind::Strain: kit.strains.add(onHp()); break;
    case TraitKind::Absorb: kit.absorbs[*trait.element] = true; break;
    case TraitKind::Immune: kit.immune[trait.status] = true; break;
    case TraitKind::Essence: kit.extraEssence += trait.amount; break;
    case TraitKind::ReverseElements: kit.reversal.elements = !kit.reversal.elements; break;
    case TraitKind::ReverseActions: kit.reversal.actions = !kit.reversal.actions; break;
    }
}

void addTraits(Kit& kit, const TraitSet* entry, TraitSource source) {
    if (entry == nullptr)
        return;
    for (const Trait& trait : entry->traits)
        addTrait(kit, trait, source);
}

} // namespace

ReadyMove readyMove(const Pack& pack, const Build& build, const Technique* technique) {
    const auto affinity = technique != nullptr ? affinityOf(pack, build, *technique) : std::nullopt;
    if (!affinity)
        return {};
    ReadyMove move{.technique = technique,
                   .element = affinity->element,
                   .action = technique->action,
                   .essence = affinity->essence,
                   .priority = static_cast<std::int8_t>(technique->priority),
                   .power = static_cast<std::int16_t>(technique->power),
                   .tags = tagsOf(affinity->element, technique->action)};
    move.costs[move.essence] = static_cast<std::uint8_t>(technique->cost);
    move.costs[otherEssence(move.essence)] = static_cast<std::uint8_t>(technique->otherCost);
    return move;
}

Moveset movesetOf(const Pack& pack, const Build& build) {
    Moveset moves;
    for (const Slot slot : every<Slot>)
        moves[slot] = readyMove(pack, build, techniqueIn(pack, build, slot));
    return moves;
}

bool holdsZodiac(const Pack& pack, const Build& build) {
    return std::ranges::any_of(every<Slot>, [&](Slot slot) {
        const Technique* technique = techniqueIn(pack, build, slot);
        return technique != nullptr && technique->zodiac;
    });
}

Kit kitOf(const Pack& pack, const Member& member, std::optional<TrinketId> trinket) {
    const Creature& creature = pack.creatures[member.creature];
    Kit kit{.stats = statsWithSign(pack, member),
            .element = creature.element,
            .passive = pack.passives.find(creature.passive),
            .trinket = pack.trinkets.find(trinket)};
    addTraits(kit, kit.passive, TraitSource::Passive);
    addTraits(kit, kit.trinket, TraitSource::Trinket);
    return kit;
}

} // namespace tensai
