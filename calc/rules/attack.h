#pragma once

#include "calc/rules/damage.h"
#include "calc/rules/effects.h"

namespace tensai {

/// One attack by `user`, step by step.
template <class Observer>
class Attack {
public:
    Attack(const Battlefield<Observer>& field, Side user, const ReadyMove& move)
        : field_(field), user_(user), target_(opponentOf(user)), move_(move) {}

    /// Returns whether `knocksOffBalance` made any difference.
    bool perform(std::optional<Action> guard, bool knocksOffBalance) {
        const Damage damage = damageBetween(field_.kit(user_), field_.kit(target_), field_.setup.rules(),
                                            field_.state, user_, move_, guard, field_.report);
        bool luckMattered = false;
        if (damage.amount > 0 && absorbs(field_.kit(target_), move_)) {
            field_.heal(target_, damage.amount, event::HpCause::Absorb);
        } else if (damage.amount > 0) {
            hit(damage);
            if (isEffective(damage.pairing)) {
                Effects(field_, user_, move_, impact_).applyAll();
                luckMattered = canKnockOffBalance();
                if (luckMattered && knocksOffBalance)
                    field_.give(target_, Status::OffBalance, event::StatusCause::Chance);
            } else {
                for (const Effect& effect : move_.technique->effects)
                    field_.report(event::EffectFailed{user_, effect, event::Obstacle::NotEffective});
            }
            strain();
        }
        field_.setOffUnstable(user_, stunnedThroughNextTurn);
        return luckMattered;
    }

private:
    static constexpr int stunnedThisTurn = 1;
    static constexpr int stunnedThroughNextTurn = 2;

    void hit(const Damage& damage) {
        SideState& target = field_[target_];
        impact_.onDecoy = target.decoy > 0;
        if (impact_.onDecoy) {
            impact_.dealt = std::min<int>(damage.amount, target.decoy);
            target.decoy -= impact_.dealt;
            field_.report(event::DecoyHit{target_, impact_.dealt, target.decoy});
            return;
        }
        impact_.dealt = field_.hurt(target_, damage.amount, event::HpCause::Hit);
        impact_.cashedIn[Status::Unstable] = field_.setOffUnstable(target_, stunnedThisTurn);
        impact_.cashedIn[Status::OffBalance] = damage.cashesOffBalance;
        impact_.cashedIn[Status::Juggled] = damage.cashesJuggled;
    }

    bool canKnockOffBalance() const {
        const SideState& target = field_[target_];
        return !impact_.onDecoy && target.stands() && !impact_.cashedIn[Status::OffBalance] &&
               !target.has(Status::OffBalance) && !field_.kit(target_).immune[Status::OffBalance];
    }

    void strain() const {
        const Kit& kit = field_.kit(user_);
        for (const HpTrait& trait : kit.strains) {
            if (field_[user_].stands())
                field_.hurt(user_, trait.amount, event::HpCause::Strain, kit.entryOf(trait.source));
        }
    }

    const Battlefield<Observer>& field_;
    Side user_;
    Side target_;
    const ReadyMove& move_;
    Impact impact_;
};

} // namespace tensai
