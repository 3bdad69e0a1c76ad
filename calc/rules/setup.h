#pragma once

#include "calc/rules/kit.h"
#include "calc/rules/price_list.h"
#include "calc/rules/state.h"
#include "model/position.h"

namespace tensai {

/// One side's members, with every weapon and trinket that trading could give each.
class Lineup {
public:
    Lineup(const Pack& pack, const Party& party);

    int size() const { return static_cast<int>(size_); }

    /// As it was at the start: its items may have moved since.
    const Member& member(Place place) const { return members_[place]; }

    const Kit& kit(const SideState& side, Place place) const {
        return kits_[indexOf(side.trinket[place]) * size_ + place];
    }

    const ReadyMove& move(const SideState& side, Place place, Slot slot) const {
        return slot == Slot::Weapon ? weaponMoves_[place][indexOf(side.weapon[place])]
                                    : moves_[place][indexOf(slot)];
    }

    /// The active creature's slots that exist and that both bars can pay for, one bit each.
    unsigned slotsPaidFor(const SideState& side) const {
        const PriceList& prices = prices_[side.active][indexOf(side.weapon[side.active])];
        return prices.paidBy(side.bars[Essence::Aether][side.active], side.bars[Essence::Eidos][side.active]);
    }

    /// `party` must have these members, and no items but theirs.
    SideState stateOf(const Party& party) const;
    Party partyOf(const SideState& side) const;

private:
    template <class Item>
    using PerWeapon = std::array<Item, teamSize + 1>; // By `ItemIndex`.

    std::size_t size_;
    std::vector<Member> members_;
    std::vector<std::optional<WeaponId>> weapons_;   // By `ItemIndex`.
    std::vector<std::optional<TrinketId>> trinkets_; // By `ItemIndex`.
    std::vector<Kit> kits_;
    PerPlace<std::array<ReadyMove, movesPerMember>> moves_;
    PerPlace<PerWeapon<ReadyMove>> weaponMoves_; // A Zodiac weapon follows its holder's sign.
    PerPlace<PerWeapon<PriceList>> prices_;      // Of all four slots.
};

/// Everything about a battle that no turn changes, worked out once. Immutable, so threads may share it.
class Setup {
public:
    /// `pack` must outlive it.
    Setup(const Pack& pack, const Position& position);

    const Pack& pack() const { return *pack_; }
    const Rules& rules() const { return rules_; }
    const Lineup& operator[](Side side) const { return lineups_[side]; }

    /// The position that it was made from.
    const State& start() const { return start_; }

    /// `position` must have the same members, and no items but theirs.
    State stateOf(const Position& position) const;
    Position positionOf(const State& state) const;

    /// The active creature's.
    const Kit& kit(const State& state, Side side) const {
        return lineups_[side].kit(state[side], state[side].active);
    }
    const ReadyMove& move(const State& state, Side side, Slot slot) const {
        return lineups_[side].move(state[side], state[side].active, slot);
    }

private:
    const Pack* pack_;
    Rules rules_;
    PerSide<Lineup> lineups_;
    State start_;
};

} // namespace tensai
