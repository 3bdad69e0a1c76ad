#pragma once

#include "calc/rules/arithmetic.h"
#include "calc/rules/battlefield.h"

namespace tensai {

/// What an attack did, as far as its effects care. A supplementary move's is empty.
struct Impact {
    int dealt = 0;
    bool onDecoy = false;
    EnumMap<Status, bool> cashedIn; ///< The hit never gives these back.
};

/// The effects of one move by `user`.
template <class Observer>
class Effects {
public:
    Effects(const Battlefield<Observer>& field, Side user, const ReadyMove& move, const Impact& impact)
        : field_(field), user_(user), target_(opponentOf(user)), move_(move), impact_(impact) {}

    void applyAll() const {
        for (const Effect& effect : move_.technique->effects) {
            if (!field_[user_].stands())
                return;
            if (effect.aimsAtTarget() && impact_.onDecoy)
                fail(effect, event::Obstacle::TargetsDecoy);
            else if (!effect.aimsAtTarget() || field_[target_].stands())
                apply(effect);
        }
    }

private:
    void apply(const Effect& effect) const {
        using event::HpCause;
        const Side aimedAt = effect.on == Aim::Self ? user_ : target_;
        switch (effect.kind) {
        case EffectKind::Status: give(aimedAt, effect.status, event::StatusCause::Effect); break;
        case EffectKind::Stage: moveStage(aimedAt, effect.stat, effect.by); break;
        case EffectKind::Heal: field_.heal(user_, shareOfMaxHp(effect), HpCause::Heal); break;
        case EffectKind::Drain:
            field_.heal(user_, shareOf(impact_.dealt, effect.percent), HpCause::Drain);
            break;
        case EffectKind::Recoil:
            field_.hurt(user_, shareOf(impact_.dealt, effect.percent), HpCause::Recoil);
            break;
        case EffectKind::Cure: cure(); break;
        case EffectKind::Transfer: transfer(); break;
        case EffectKind::Decoy: makeDecoy(effect); break;
        case EffectKind::Consume: consume(); break;
        case EffectKind::Sap: sap(effect.amount); break;
        }
    }

    int shareOfMaxHp(const Effect& effect) const {
        return shareOf(field_.kit(user_).maxHp(), effect.percent);
    }

    void fail(const Effect& effect, event::Obstacle obstacle) const {
        field_.report(event::EffectFailed{user_, effect, obstacle});
    }

    void give(Side side, Status status, event::StatusCause cause) const {
        if (side == target_ && impact_.cashedIn[status])
            field_.report(event::StatusRefused{side, status, event::Refusal::JustCashedIn});
        else
            field_.give(side, status, cause);
    }

    void moveStage(Side side, Stat stat, int by) const {
        std::int8_t& stage = field_[side].stages[stat];
        const int moved = std::clamp(stage + by, -maxStage, maxStage);
        field_.report(event::StageMoved{side, stat, moved - stage, moved});
        stage = static_cast<std::int8_t>(moved);
    }

    void cure() const {
        for (const Status status : every<Status>)
            field_.end(user_, status, event::EndCause::Cured);
    }

    void transfer() const {
        for (const Status status : every<Status>) {
            if (status != Status::Grappled && field_.end(user_, status, event::EndCause::Transferred))
                give(target_, status, event::StatusCause::Transfer);
        }
    }

    void makeDecoy(const Effect& effect) const {
        SideState& own = field_[user_];
        const int price = shareOfMaxHp(effect);
        if (own.decoy > 0) {
            fail(effect, event::Obstacle::OwnDecoy);
        } else if (price >= own.hp[own.active]) {
            fail(effect, event::Obstacle::TooWeak);
        } else {
            own.decoy = static_cast<std::uint16_t>(field_.hurt(user_, price, event::HpCause::Decoy));
            field_.report(event::DecoyMade{user_, price});
        }
    }

    void consume() const {
        SideState& own = field_[user_];
        own.weapon[own.active] = ItemIndex::None;
        field_.report(event::WeaponUsedUp{user_, move_});
    }

    void sap(int amount) const {
        SideState& target = field_[target_];
        EnumMap<Essence, int> lost;
        for (const Essence essence : every<Essence>) {
            std::uint8_t& bar = target.bars[essence][target.active];
            lost[essence] = std::min<int>(amount, bar);
            bar -= lost[essence];
        }
        field_.report(event::Sapped{target_, lost});
    }

    const Battlefield<Observer>& field_;
    Side user_;
    Side target_;
    const ReadyMove& move_;
    const Impact& impact_;
};

} // namespace tensai
