#include "calc/arena/tactics.h"

#include "calc/rules/arithmetic.h"

namespace tensai::arena {
namespace {

/// In HP, where `yardstick` is what the user's hardest hit takes.
int worthOf(const Impact& impact, const Bout& bout, UnitId user, UnitId target, int yardstick) {
    const int maxHp = bout.cast()[user].kit.maxHp();
    const int missing = maxHp - bout.vitals(user).hp;
    const int ailing = bout.has(user, Mark::Poison) ? yardstick : 0;
    switch (impact.kind) {
    case ImpactKind::Mark: {
        const UnitId receiver = impact.on == Aim::Self ? user : target;
        if (bout.has(receiver, impact.mark) ||
            (impact.status && bout.cast()[receiver].kit.immune[*impact.status]))
            return 0;
        if (isHelpful(impact.mark))
            return receiver == user ? yardstick : -yardstick;
        return receiver == user ? -yardstick / 3 : yardstick / 2;
    }
    case ImpactKind::Heal: return missing * 2 > maxHp ? std::min(missing, scaled(maxHp, impact.amount)) : 0;
    case ImpactKind::HealByDamage: return std::min(missing, scaled(yardstick, impact.amount));
    case ImpactKind::Recoil: return -scaled(yardstick, impact.amount) / 2;
    case ImpactKind::Cure:
    case ImpactKind::PassPoison: return ailing;
    case ImpactKind::Sap: return yardstick / 4;
    case ImpactKind::Fade: return missing * 2 > maxHp ? yardstick : 0;
    case ImpactKind::Consume: return 0;
    }
    Q_UNREACHABLE();
}

std::optional<Slot> anyMove(const Bout& bout, UnitId user, Dice& dice) {
    const auto payable = [&](Slot slot) { return bout.canPay(user, slot); };
    int pick = dice.below(static_cast<int>(std::ranges::count_if(every<Slot>, payable)) + 1);
    for (const Slot slot : every<Slot>) {
        if (payable(slot) && pick-- == 0)
            return slot;
    }
    return std::nullopt;
}

} // namespace

std::optional<Slot> moveByTactics(const Bout& bout, UnitId user, UnitId target, Dice& dice) {
    const Tactics tactics = bout.cast().matchup().tactics[sideOf(user)];
    if (tactics == Tactics::Random)
        return anyMove(bout, user, dice);

    EnumMap<Slot, int> damages;
    for (const Slot slot : every<Slot>)
        damages[slot] = bout.holds(user, slot) ? bout.usualDamage(user, slot, target) : 0;
    const int yardstick = std::max(std::ranges::max(damages), 4);

    std::optional<Slot> best;
    std::int64_t bestWorth = 0;
    for (const Slot slot : every<Slot>) {
        if (!bout.canPay(user, slot))
            continue;
        std::int64_t worth = damages[slot];
        if (tactics == Tactics::Sensible) {
            constexpr int whim = 25;
            for (const Impact& impact : bout.cast()[user].skills[slot].impacts)
                worth += worthOf(impact, bout, user, target, yardstick);
            worth *= 100 - whim + dice.below(2 * whim + 1);
        }
        if (worth > bestWorth) {
            best = slot;
            bestWorth = worth;
        }
    }
    return best;
}

} // namespace tensai::arena
