#pragma once

#include "calc/rules/wheels.h"
#include "model/pack.h"

#include <span>

// A member's numbers and traits as tables, so that a turn looks nothing up by name or id.
namespace tensai {

/// A list that never allocates.
template <class Item, std::size_t Capacity>
class ShortList {
public:
    void add(const Item& item) { items_[size_++] = item; }
    bool empty() const { return size_ == 0; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return items_.data() + size_; }

private:
    std::uint8_t size_ = 0;
    std::array<Item, Capacity> items_{};
};

/// An element and an action type as bits, so that a trait is matched to a move in one step.
using Tags = std::uint16_t;

constexpr Tags tagsOf(std::optional<Element> element, std::optional<Action> action) {
    return static_cast<Tags>((element ? 1U << indexOf(*element) : 0) |
                             (action ? 1U << (enumSize<Element> + indexOf(*action)) : 0));
}

/// A move or weapon as one member uses it.
struct ReadyMove {
    const Technique* technique = nullptr; ///< Null for an empty slot.
    EnumMap<Essence, std::uint8_t> costs;
    std::optional<Element> element;
    std::optional<Action> action;
    Essence essence{};
    std::int8_t priority = 0;
    std::int16_t power = 0;
    Tags tags = 0;
};

ReadyMove readyMove(const Pack& pack, const Build& build, const Technique* technique);

using Moveset = EnumMap<Slot, ReadyMove>;

Moveset movesetOf(const Pack& pack, const Build& build);

/// Whether a move or the weapon takes its element and essence from the sign.
bool holdsZodiac(const Pack& pack, const Build& build);

enum class TraitSource : std::uint8_t { Passive, Trinket };

/// A `boost` or `resist` trait.
struct DamageTrait {
    std::optional<Element> element;
    std::optional<Action> action;
    std::int16_t percent = 0;
    TraitSource source{};
    Tags required = tagsOf(element, action);

    bool matches(const ReadyMove& move) const { return (required & ~move.tags) == 0; }
};

/// A `regen` or `strain` trait, as HP.
struct HpTrait {
    std::uint16_t amount = 0;
    TraitSource source{};
};

/// What a member is while it holds one trinket.
struct Kit {
    template <class Item>
    using Traits = ShortList<Item, std::size_t{2} * maxTraitsPerEntry>;

    Stats stats; ///< After its sign and `stat` traits.
    std::optional<Element> element;
    std::optional<Action> stance;
    std::optional<Action> entryStance;
    Reversal reversal;
    bool locks = false;
    EnumMap<Element, bool> absorbs;
    EnumMap<Status, bool> immune;
    int extraEssence = 0;
    Traits<DamageTrait> boosts;
    Traits<DamageTrait> resists;
    Traits<HpTrait> regens;
    Traits<HpTrait> strains;
    const Passive* passive = nullptr;
    const Trinket* trinket = nullptr;

    int maxHp() const { return stats[Stat::Hp]; }
    const TraitSet* entryOf(TraitSource source) const {
        return source == TraitSource::Passive ? static_cast<const TraitSet*>(passive) : trinket;
    }
};

Kit kitOf(const Pack& pack, const Member& member, std::optional<TrinketId> trinket);

inline Kit kitOf(const Pack& pack, const Member& member) {
    return kitOf(pack, member, member.build.trinket);
}

/// The guard of a creature that chose no attack.
inline std::optional<Action> passiveGuard(const Kit& kit, bool justSwitchedIn) {
    return kit.stance || !justSwitchedIn ? kit.stance : kit.entryStance;
}

} // namespace tensai
