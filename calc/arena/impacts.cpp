#include "calc/arena/impacts.h"

#include "model/text.h"

namespace tensai::arena {
namespace {

constexpr int markRounds = 4;

Impact marking(Mark mark, Aim on, System system, int rounds = markRounds) {
    return {ImpactKind::Mark, on, mark == Mark::Drain ? 1 : rounds * clockOf(system).beatsPerRound, mark};
}

Impact impactOfStatus(const Effect& effect, System system, const Rules& rules) {
    const Mark halt = system == System::Ticks ? Mark::Drain : Mark::Stun;
    switch (effect.status) {
    case Status::Aflame:
    case Status::Poisoned: return marking(Mark::Poison, effect.on, system);
    case Status::Stunned: return marking(halt, effect.on, system, 1);
    case Status::Asleep: return marking(halt, effect.on, system, 2);
    case Status::Grappled:
        return marking(isOnField(system) ? Mark::Taunt : Mark::Slow, effect.on, system, rules.grappleTurns);
    default: return marking(Mark::Weaken, effect.on, system, 2);
    }
}

Impact impactOfStage(const Effect& effect, System system) {
    const bool raises = effect.by > 0;
    if (effect.stat == Stat::Speed)
        return marking(raises ? Mark::SpeedUp : Mark::Slow, effect.on, system);
    if (effect.stat == Stat::EidosAttack || effect.stat == Stat::AetherAttack)
        return marking(raises ? Mark::AttackUp : Mark::Weaken, effect.on, system);
    // No mark changes a defense, so the other fighter's attack changes the opposite way.
    return marking(raises ? Mark::Weaken : Mark::AttackUp, effect.on == Aim::Self ? Aim::Target : Aim::Self,
                   system);
}

} // namespace

Impact impactOf(const Effect& effect, System system, const Rules& rules) {
    switch (effect.kind) {
    case EffectKind::Status: {
        Impact impact = impactOfStatus(effect, system, rules);
        impact.status = effect.status;
        return impact;
    }
    case EffectKind::Stage: return impactOfStage(effect, system);
    case EffectKind::Heal: return {ImpactKind::Heal, Aim::Self, effect.percent};
    case EffectKind::Drain: return {ImpactKind::HealByDamage, Aim::Self, effect.percent};
    case EffectKind::Recoil: return {ImpactKind::Recoil, Aim::Self, effect.percent};
    case EffectKind::Cure: return {ImpactKind::Cure};
    case EffectKind::Transfer: return {ImpactKind::PassPoison, Aim::Target};
    case EffectKind::Decoy:
        return isOnField(system) ? Impact{ImpactKind::Fade} : marking(Mark::Weaken, Aim::Target, system);
    case EffectKind::Consume: return {ImpactKind::Consume};
    case EffectKind::Sap:
        return system == System::Ticks ? marking(Mark::Drain, Aim::Target, system)
                                       : Impact{ImpactKind::Sap, Aim::Target, effect.amount};
    }
    Q_UNREACHABLE();
}

QString describe(const Impact& impact) {
    switch (impact.kind) {
    case ImpactKind::Mark:
        return fill(impact.on == Aim::Self ? Tr::tr("user %1") : Tr::tr("target %1"), labelOf(impact.mark));
    case ImpactKind::Heal: return fill(Tr::tr("heals %1%"), impact.amount);
    case ImpactKind::HealByDamage: return fill(Tr::tr("heals %1% of the damage"), impact.amount);
    case ImpactKind::Recoil: return fill(Tr::tr("%1% recoil"), impact.amount);
    case ImpactKind::Cure: return Tr::tr("cures");
    case ImpactKind::PassPoison: return Tr::tr("passes on poison");
    case ImpactKind::Sap: return fill(Tr::tr("saps %1 essence"), impact.amount);
    case ImpactKind::Fade: return Tr::tr("sheds threat");
    case ImpactKind::Consume: return Tr::tr("one use");
    }
    Q_UNREACHABLE();
}

} // namespace tensai::arena
