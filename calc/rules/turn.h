#pragma once

#include "calc/rules/attack.h"
#include "calc/rules/commands.h"
#include "calc/rules/end_of_turn.h"
#include "model/luck.h"

namespace tensai {

/// Which parts of a turn's `Luck` came up.
struct LuckUsed {
    bool speedTie = false;
    PerSide<bool> offBalance;
};

/// The guard of a creature that chose no attack.
inline std::optional<Action> passiveGuard(const Kit& kit, bool justSwitchedIn) {
    return kit.stance || !justSwitchedIn ? kit.stance : kit.entryStance;
}

/// One turn or replacement step, in the order of the rules. Use it through `resolveTurn`.
template <class Observer>
class Turn {
public:
    Turn(const Setup& setup, State& state, Commands commands, Luck luck, Observer& observer)
        : field_(setup, state, observer), commands_(commands), luck_(luck) {}

    LuckUsed resolve() {
        const bool onlyReplacing = isReplacementStep(field_.state);
        for (const Side side : every<Side>)
            switchOrTrade(side);
        if (onlyReplacing)
            return used_;

        for (const Side side : every<Side>)
            fixGuard(side);
        const Side first = firstToMove();
        for (const Side side : {first, opponentOf(first)}) {
            if (moves_[side] != nullptr)
                useMove(side);
        }
        if (!isOver(field_.state))
            EndOfTurn(field_).run(commands_);
        return used_;
    }

private:
    void switchOrTrade(Side side) {
        SideState& own = field_[side];
        const Command command = commands_[side];
        switch (command.kind()) {
        case CommandKind::Use: moves_[side] = &field_.setup.move(field_.state, side, command.slot()); break;
        case CommandKind::Rest: field_.report(event::Rested{side}); break;
        case CommandKind::Switch:
            field_.report(event::Switched{side, own.active, command.place()});
            field_.leave(side);
            bringIn(own, command.place());
            field_.lookUpKit(side);
            break;
        case CommandKind::TradeWeapon:
            std::swap(own.weapon[own.active], own.weapon[command.place()]);
            field_.report(event::Traded{side, event::Item::Weapon, command.place()});
            break;
        case CommandKind::TradeTrinket:
            std::swap(own.trinket[own.active], own.trinket[command.place()]);
            own.lock = Lock::Unlocked;
            field_.lookUpKit(side);
            field_.report(event::Traded{side, event::Item::Trinket, command.place()});
            break;
        case CommandKind::Wait: break;
        }
    }

    void fixGuard(Side side) {
        using event::GuardSource;
        const Kit& kit = field_.kit(side);
        const bool attacks = moves_[side] != nullptr && moves_[side]->action;
        guards_[side] = attacks ? moves_[side]->action : passiveGuard(kit, commands_[side].isSwitch());
        if (guards_[side]) {
            const GuardSource passive = kit.stance ? GuardSource::Stance : GuardSource::EntryStance;
            field_.report(event::Guarded{side, *guards_[side], attacks ? GuardSource::Attack : passive});
        }
    }

    Side firstToMove() {
        using event::OrderReason;
        if (moves_[Side::First] == nullptr || moves_[Side::Second] == nullptr)
            return Side::First;
        PerSide<int> speeds;
        for (const Side side : every<Side>)
            speeds[side] = staged(field_.kit(side).stats[Stat::Speed], field_[side].stages[Stat::Speed]);
        const auto decide = [&](Side side, OrderReason reason) {
            field_.report(event::WentFirst{side, reason, speeds});
            return side;
        };
        if (const int lead = moves_[Side::First]->priority - moves_[Side::Second]->priority; lead != 0)
            return decide(lead > 0 ? Side::First : Side::Second, OrderReason::Priority);
        if (const int lead = speeds[Side::First] - speeds[Side::Second]; lead != 0)
            return decide(lead > 0 ? Side::First : Side::Second, OrderReason::Speed);
        used_.speedTie = true;
        return decide(luck_.winsSpeedTie, OrderReason::Coin);
    }

    std::optional<event::SkipReason> reasonToSkip(Side side) const {
        using event::SkipReason;
        const SideState& own = field_[side];
        if (!own.stands())
            return SkipReason::Fainted;
        if (!canUseMoves(own))
            return own.has(Status::Asleep) ? SkipReason::Asleep : SkipReason::Stunned;
        if (!canPay(own, *moves_[side]))
            return SkipReason::CannotPay;
        // A move that ends the battle is the last thing that happens.
        if (!field_[opponentOf(side)].stands() && (moves_[side]->action || isOver(field_.state)))
            return SkipReason::NoTarget;
        return std::nullopt;
    }

    void useMove(Side side) {
        const ReadyMove& move = *moves_[side];
        if (const auto reason = reasonToSkip(side)) {
            field_.report(event::Skipped{side, move, *reason});
            return;
        }
        SideState& own = field_[side];
        const Slot slot = commands_[side].slot();
        for (const Essence essence : every<Essence>)
            own.bars[essence][own.active] -= move.costs[essence];
        field_.report(event::Performed{side, slot, move});
        if (field_.kit(side).locks && own.lock == Lock::Unlocked) {
            own.lock = static_cast<Lock>(slot);
            field_.report(event::Locked{side, slot});
        }
        if (move.action) {
            used_.offBalance[side] =
                Attack(field_, side, move).perform(guards_[opponentOf(side)], luck_.knocksOffBalance[side]);
        } else {
            Effects(field_, side, move, Impact{}).applyAll();
        }
    }

    Battlefield<Observer> field_;
    Commands commands_;
    Luck luck_;
    LuckUsed used_;
    PerSide<const ReadyMove*> moves_;
    PerSide<std::optional<Action>> guards_;
};

/// The one resolver: plays two legal commands on `state`, and reports each step to `observer`.
template <class Observer = Silent>
LuckUsed resolveTurn(const Setup& setup, State& state, Commands commands, Luck luck,
                     Observer&& observer = {}) {
    return Turn<std::remove_reference_t<Observer>>(setup, state, commands, luck, observer).resolve();
}

} // namespace tensai
