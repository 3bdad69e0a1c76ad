#pragma once

#include "calc/rules/arithmetic.h"
#include "calc/rules/battlefield.h"
#include "calc/rules/place_bytes.h"
#include "model/command.h"

namespace tensai {

/// What the active creature gains in each bar at the end of a turn, before the cap.
inline int essenceGain(const Rules& rules, const Kit& kit, bool rested) {
    return rules.essenceGain + (rested ? rules.essenceRest : 0) + kit.extraEssence;
}

/// Everything that follows the moves of a turn.
template <class Observer>
class EndOfTurn {
public:
    explicit EndOfTurn(const Battlefield<Observer>& field) : field_(field) {}

    void run(Commands commands) const {
        field_.report(event::TurnEnding{});
        for (const Side side : every<Side>) {
            const bool afflicted = field_[side].hasAnyStatus();
            if (afflicted) {
                burn(side);
                poison(side);
            }
            regenerate(side);
            if (afflicted)
                runTimers(side);
        }
        for (const Side side : every<Side>)
            gainEssence(side, commands[side] == Command::rest());
    }

private:
    // A creature that has fainted has no statuses, so the steps that they drive stop by themselves.
    void burn(Side side) const {
        if (!field_[side].has(Status::Aflame))
            return;
        const Kit& kit = field_.kit(side);
        const int amount = shareOf(kit.maxHp(), field_.setup.rules().aflamePercent);
        if (kit.absorbs[Element::Fire])
            field_.heal(side, amount, event::HpCause::Aflame);
        else
            field_.hurt(side, amount, event::HpCause::Aflame);
    }

    void poison(Side side) const {
        std::uint8_t& count = field_[side].statuses[Status::Poisoned];
        if (count == 0)
            return;
        const int amount = std::max(1, field_.kit(side).maxHp() * count / maxPoisonCount);
        count = static_cast<std::uint8_t>(std::min(count + 1, maxPoisonCount));
        field_.hurt(side, amount, event::HpCause::Poison);
    }

    void regenerate(Side side) const {
        if (!field_[side].stands())
            return;
        const Kit& kit = field_.kit(side);
        for (const HpTrait& trait : kit.regens)
            field_.heal(side, trait.amount, event::HpCause::Regen, kit.entryOf(trait.source));
    }

    void runTimers(Side side) const {
        for (const Status status : every<Status>) {
            std::uint8_t& turns = field_[side].statuses[status];
            const bool expires = hasTimer(status) && turns == 1;
            turns -= int{hasTimer(status) && turns > 0};
            if (expires)
                field_.report(event::StatusEnded{side, status, event::EndCause::Expired});
        }
    }

    void gainEssence(Side side, bool rested) const {
        const Rules& rules = field_.setup.rules();
        SideState& own = field_[side];
        const int activeGain = essenceGain(rules, field_.kit(side), rested);
        const int cap = rules.essenceCap;
        const PlaceBytes gains = PlaceBytes::at(own.living, std::min(rules.essenceGain, cap))
                                     .with(own.active, own.stands() ? std::min(activeGain, cap) : 0);
        for (auto& bar : own.bars)
            PlaceBytes::of(bar).raisedBy(gains, cap).copyTo(bar);
        if (own.stands()) {
            field_.report(event::EssenceGained{
                side,
                activeGain,
                {{own.bars[Essence::Aether][own.active], own.bars[Essence::Eidos][own.active]}}});
        }
    }

    const Battlefield<Observer>& field_;
};

} // namespace tensai
