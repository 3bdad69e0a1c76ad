#pragma once

#include "calc/rules/bench.h"
#include "calc/rules/events.h"
#include "calc/rules/setup.h"

namespace tensai {

/// What a status holds when it is given.
constexpr int statusNumber(Status status, const Rules& rules) {
    switch (status) {
    case Status::OffBalance:
    case Status::Juggled: return 2;
    case Status::Grappled: return rules.grappleTurns;
    case Status::Aflame: return rules.aflameTurns;
    case Status::Asleep: return rules.sleepTurns;
    default: return 1;
    }
}

constexpr bool hasTimer(Status status) {
    return status != Status::Unstable && status != Status::Poisoned;
}

/// The two active creatures during a turn, and the changes to them that every part of a turn shares.
template <class Observer>
class Battlefield {
public:
    Battlefield(const Setup& setup, State& state, Observer& observer)
        : setup(setup), state(state), report(observer) {
        for (const Side side : every<Side>)
            lookUpKit(side);
    }

    const Setup& setup;
    State& state;
    Observer& report;

    SideState& operator[](Side side) const { return state[side]; }
    const Kit& kit(Side side) const { return *kits_[side]; }

    /// After a side's active creature or its trinket has changed.
    void lookUpKit(Side side) { kits_[side] = &setup.kit(state, side); }

    /// Returns what it really lost.
    int hurt(Side side, int amount, event::HpCause cause, const TraitSet* source = nullptr) const {
        std::uint16_t& hp = state[side].hp[state[side].active];
        const int lost = std::min<int>(amount, hp);
        hp -= lost;
        report(event::HpChanged{side, cause, -lost, hp, source});
        if (hp == 0)
            faint(side);
        return lost;
    }

    void heal(Side side, int amount, event::HpCause cause, const TraitSet* source = nullptr) const {
        std::uint16_t& hp = state[side].hp[state[side].active];
        const int gained = std::min(amount, kit(side).maxHp() - hp);
        hp += gained;
        report(event::HpChanged{side, cause, gained, hp, source});
    }

    void give(Side side, Status status, event::StatusCause cause) const {
        give(side, status, cause, statusNumber(status, setup.rules()));
    }

    void give(Side side, Status status, event::StatusCause cause, int number) const {
        std::uint8_t& held = state[side].statuses[status];
        if (kit(side).immune[status]) {
            report(event::StatusRefused{side, status, event::Refusal::Immune});
        } else if (status == Status::Asleep && held > 0) {
            report(event::StatusRefused{side, status, event::Refusal::AlreadyAsleep});
        } else {
            held = static_cast<std::uint8_t>(std::max<int>(held, number));
            report(event::StatusGiven{side, status, held, cause});
        }
    }

    /// Returns whether it had the status.
    bool end(Side side, Status status, event::EndCause cause) const {
        const bool had = std::exchange(state[side].statuses[status], 0) > 0;
        if (had)
            report(event::StatusEnded{side, status, cause});
        return had;
    }

    /// If it is unstable, that ends and it is stunned. Returns whether it was.
    bool setOffUnstable(Side side, int stunnedTurns) const {
        const bool wasUnstable = end(side, Status::Unstable, event::EndCause::SetOff);
        if (wasUnstable)
            give(side, Status::Stunned, event::StatusCause::Unstable, stunnedTurns);
        return wasUnstable;
    }

    void leave(Side side) const {
        sendToBench(state[side]);
        end(opponentOf(side), Status::Grappled, event::EndCause::OpponentLeft);
    }

private:
    void faint(Side side) const {
        SideState& own = state[side];
        own.statuses = {};
        own.living &= static_cast<Places>(~only(own.active));
        for (auto& bar : own.bars)
            bar[own.active] = 0;
        report(event::Fainted{side});
        leave(side);
    }

    PerSide<const Kit*> kits_;
};

} // namespace tensai
