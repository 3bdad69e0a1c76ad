#include "calc/analysis/speed_tiers.h"

#include "calc/rules/kit.h"
#include "model/error.h"
#include "model/text.h"

#include <algorithm>
#include <map>

namespace tensai {
namespace {

std::vector<int> speedChangesOf(const Sign& sign) {
    return {sign.changes[Stat::Speed]};
}

std::vector<int> speedChangesOf(const Trinket& trinket) {
    std::vector<int> percents;
    for (const Trait& trait : trinket.traits) {
        if (trait.kind == TraitKind::Stat && trait.stat == Stat::Speed)
            percents.push_back(trait.percent);
    }
    return percents;
}

template <class Item>
using SpeedGroups = std::map<std::vector<int>, std::vector<const Item*>>;

template <class Item>
std::vector<std::vector<const Item*>> groupedBySpeed(const Catalog<Item>& catalog,
                                                     SpeedGroups<Item> groups = {}) {
    for (const Item& item : catalog) {
        if (!item.retired)
            groups[speedChangesOf(item)].push_back(&item);
    }
    std::vector<std::vector<const Item*>> lists;
    for (auto& [changes, items] : groups)
        lists.push_back(std::move(items));
    if (lists.empty())
        lists.emplace_back();
    return lists;
}

template <class Item>
std::optional<decltype(Item::id)> firstIdOf(const std::vector<const Item*>& group) {
    return group.empty() ? std::nullopt : std::optional(group.front()->id);
}

} // namespace

SpeedTiers speedTiersOf(const Pack& pack) {
    SpeedGroups<Trinket> noTrinket;
    noTrinket.try_emplace({});
    SpeedTiers all{groupedBySpeed(pack.signs), groupedBySpeed(pack.trinkets, noTrinket)};
    if (pack.creatures.size() * all.signGroups.size() * all.trinketGroups.size() > maxSpeedTiers)
        throw Error(fill(Tr::tr("This pack has more than %1 speed tiers, which is too many to list."),
                         maxSpeedTiers));
    for (const Creature& creature : pack.creatures) {
        for (std::size_t signs = 0; !creature.retired && signs < all.signGroups.size(); ++signs) {
            for (std::size_t trinkets = 0; trinkets < all.trinketGroups.size(); ++trinkets) {
                const Build build{.sign = firstIdOf(all.signGroups[signs]),
                                  .trinket = firstIdOf(all.trinketGroups[trinkets])};
                all.tiers.push_back({speedOf(pack, {creature.id, build}), creature.id, signs, trinkets});
            }
        }
    }
    std::ranges::sort(all.tiers, {}, [](const SpeedTier& tier) {
        return std::tuple(-tier.speed, tier.creature, tier.trinkets, tier.signs);
    });
    return all;
}

int speedOf(const Pack& pack, const Member& member) {
    return kitOf(pack, member).stats[Stat::Speed];
}

} // namespace tensai
