#pragma once

#include "calc/rules/place_bytes.h"
#include "calc/rules/setup.h"
#include "model/command.h"

// What each side may choose, and whether there is anything left to choose.
namespace tensai {

enum class Verdict : std::uint8_t { Undecided, FirstWins, SecondWins, Draw };

inline bool isOver(const State& state) {
    return state[Side::First].living == 0 || state[Side::Second].living == 0;
}

inline Verdict verdictOf(const State& state) {
    if (state[Side::First].living == 0)
        return state[Side::Second].living == 0 ? Verdict::Draw : Verdict::SecondWins;
    return state[Side::Second].living == 0 ? Verdict::FirstWins : Verdict::Undecided;
}

/// Of a battle that is not over.
inline bool isReplacementStep(const State& state) {
    return !state[Side::First].stands() || !state[Side::Second].stands();
}

inline bool canUseMoves(const SideState& side) {
    return (side.statuses[Status::Asleep] | side.statuses[Status::Stunned]) == 0;
}

inline bool canPay(const SideState& side, const ReadyMove& move) {
    return side.bars[Essence::Aether][side.active] >= move.costs[Essence::Aether] &&
           side.bars[Essence::Eidos][side.active] >= move.costs[Essence::Eidos];
}

inline bool lockAllows(const SideState& side, Slot slot) {
    return side.lock == Lock::Unlocked || side.lock == static_cast<Lock>(slot);
}

inline Places holdersOfAnother(const PerPlace<ItemIndex>& items, Place active) {
    return PlaceBytes::of(items).differentFrom(static_cast<std::uint8_t>(items[active]));
}

/// The slots that exist, that both bars can pay for and that nothing forbids, one bit each.
inline unsigned usableSlots(const Lineup& lineup, const SideState& side) {
    const unsigned usable = lineup.slotsPaidFor(side);
    const unsigned allowed = side.lock == Lock::Unlocked ? ~0U : 1U << indexOf(side.lock);
    return usable & allowed * unsigned{canUseMoves(side)};
}

inline CommandSet legalCommands(const Setup& setup, const State& state, Side side) {
    const SideState& own = state[side];
    CommandSet commands;
    if (isOver(state))
        return commands;
    if (isReplacementStep(state)) {
        if (own.stands())
            commands.add(Command::wait());
        else
            commands.addEach(Command::switchTo(0), own.bench());
        return commands;
    }
    commands.addEach(Command::use(Slot::Move1), usableSlots(setup[side], own));
    commands.add(Command::rest());
    commands.addEach(Command::switchTo(0), own.has(Status::Grappled) ? 0 : own.bench());
    commands.addEach(Command::tradeWeapon(0), own.bench() & holdersOfAnother(own.weapon, own.active));
    commands.addEach(Command::tradeTrinket(0), own.bench() & holdersOfAnother(own.trinket, own.active));
    return commands;
}

} // namespace tensai
