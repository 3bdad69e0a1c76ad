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

/// One turn or replacement step, in the order of the rules. Use it through `resolveTurn`.
template <class Observer>
class Turn {
public:
    Turn(const Setup& setup, State& state, Commands commands, Luck luck, Observer& observer)
        : field_(setup, state, observer), commands_(commands), luck_(luck) {}

    LuckUsed resolve() {
        const bool onlyReplacing = isReplacementStep(field_.state);
        switchOrTrade(Side::First);
        switchOrTrade(Side::Second);
        if (onlyReplacing)
            return used_;

        for (const Side side : every<Side>)
            reportGuard(side);
        const Side first = firstToMove();
        if (moves_[first] != nullptr)
            useMove(first);
        if (moves_[opponentOf(first)] != nullptr)
            useMove(opponentOf(first));
        if (!isOver(field_.state))
            EndOfTurn(field_).run(commands_);
        return used_;
    }

private:
    void switchOrTrade(Side side) {
        SideState& own = field_[side];
        const Command command = commands_[side];
        if (command.usesSlot()) {
            moves_[side] = &field_.setup.move(field_.state, side, command.slot());
        } else if (command.isSwitch()) {
            field_.report(event::Switched{side, own.active, command.place()});
            field_.leave(side);
            bringIn(own, command.place());
            field_.lookUpKit(side);
        } else if (command.isTrade()) {
            const bool trinket = command >= Command::tradeTrinket(0);
            auto& items = trinket ? own.trinket : own.weapon;
            std::swap(items[own.active], items[command.place()]);
            own.lock = trinket ? Lock::Unlocked : own.lock;
            field_.lookUpKit(side);
            field_.report(
                event::Traded{side, trinket ? event::Item::Trinket : event::Item::Weapon, command.place()});
        } else if (command == Command::rest()) {
            field_.report(event::Rested{side});
        }
    }

    bool attacks(Side side) const { return moves_[side] != nullptr && moves_[side]->action; }

    /// The same for the whole turn: nothing that it depends on changes after the switches and trades.
    std::optional<Action> guardOf(Side side) const {
        return attacks(side) ? moves_[side]->action
                             : passiveGuard(field_.kit(side), commands_[side].isSwitch());
    }

    void reportGuard(Side side) const {
        using event::GuardSource;
        if (const auto guard = guardOf(side)) {
            const GuardSource passive =
                field_.kit(side).stance ? GuardSource::Stance : GuardSource::EntryStance;
            field_.report(event::Guarded{side, *guard, attacks(side) ? GuardSource::Attack : passive});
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
                Attack(field_, side, move).perform(guardOf(opponentOf(side)), luck_.knocksOffBalance[side]);
        } else {
            Effects(field_, side, move, Impact{}).applyAll();
        }
    }

    Battlefield<Observer> field_;
    Commands commands_;
    Luck luck_;
    LuckUsed used_;
    PerSide<const ReadyMove*> moves_;
};

/// The one resolver: plays two legal commands on `state`, and reports each step to `observer`.
template <class Observer = Silent>
LuckUsed resolveTurn(const Setup& setup, State& state, Commands commands, Luck luck,
                     Observer&& observer = {}) {
    return Turn<std::remove_reference_t<Observer>>(setup, state, commands, luck, observer).resolve();
}

} // namespace tensai
