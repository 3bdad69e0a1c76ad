#include "calc/arena/bout.h"

#include "calc/arena/tactics.h"
#include "calc/rules/arithmetic.h"
#include "model/error.h"
#include "model/text.h"

namespace tensai::arena {
namespace {

constexpr int raisedPercent = 140;
constexpr int loweredPercent = 70;
constexpr int poisonPercentPerRound = 5;

/// Part `index` of `parts` nearly equal ones, which add up to `whole`.
int portionOf(int whole, int index, int parts) {
    return whole * (index + 1) / parts - whole * index / parts;
}

Verdict verdictByLead(std::int64_t lead) {
    if (lead == 0)
        return Verdict::Draw;
    return lead > 0 ? Verdict::FirstWins : Verdict::SecondWins;
}

/// The mean share of HP that a side has left, in billionths.
std::int64_t healthOf(const Bout& bout, Side side) {
    const std::span<const UnitId> units = bout.cast().units(side);
    std::int64_t sum = 0;
    for (const UnitId unit : units)
        sum += std::int64_t{1'000'000'000} * bout.vitals(unit).hp / bout.cast()[unit].kit.maxHp();
    return sum / std::ssize(units);
}

} // namespace

Bout::Bout(const Cast& cast, Dice dice) : cast_(cast), clock_(clockOf(cast.system())), dice_(dice) {
    for (const UnitId unit : cast.units()) {
        vitals_[unit] = {cast[unit].kit.maxHp(), {{cast.rules().essenceCap, cast.rules().essenceCap}}};
        ++standing_[sideOf(unit)];
    }
}

int Bout::stat(UnitId unit, Stat stat) const {
    int value = cast_[unit].kit.stats[stat];
    const bool isSpeed = stat == Stat::Speed;
    if (!isSpeed && stat != Stat::EidosAttack && stat != Stat::AetherAttack)
        return value;
    if (has(unit, isSpeed ? Mark::SpeedUp : Mark::AttackUp))
        value = scaled(value, raisedPercent);
    if (has(unit, isSpeed ? Mark::Slow : Mark::Weaken))
        value = scaled(value, loweredPercent);
    return heldAsStat(value);
}

bool Bout::holds(UnitId unit, Slot slot) const {
    return cast_[unit].skills[slot].exists() && (slot != Slot::Weapon || !vitals_[unit].weaponUsedUp);
}

bool Bout::canPay(UnitId unit, Slot slot) const {
    return holds(unit, slot) && std::ranges::all_of(every<Essence>, [&](Essence essence) {
               return vitals_[unit].bars[essence] >= cast_[unit].skills[slot].costs[essence];
           });
}

void Bout::step() {
    ++steps_;
    advance();
    judge();
}

void Bout::report(Event event) {
    if (!keepsLog_)
        return;
    event.step = steps_;
    event.time = time();
    log_.push_back(event);
}

void Bout::expectHeld(UnitId unit, Slot slot) const {
    if (!holds(unit, slot))
        throw Error(fill(Tr::tr("%1 has no %2."), cast_.titleOf(unit), keyOf(slot)));
}

void Bout::pay(UnitId unit, Slot slot) {
    for (const Essence essence : every<Essence>)
        vitals_[unit].bars[essence] -= cast_[unit].skills[slot].costs[essence];
}

void Bout::gainEssence(UnitId unit, int amount) {
    for (int& bar : vitals_[unit].bars)
        bar = std::clamp(bar + amount, 0, cast_.rules().essenceCap);
}

int Bout::hurt(UnitId victim, int amount, std::optional<Event> blow) {
    Vitals& vitals = vitals_[victim];
    const int lost = std::min(amount, vitals.hp);
    vitals.hp -= lost;
    if (blow) {
        blow->amount = lost;
        report(*blow);
    }
    if (lost > 0 && vitals.hp == 0) {
        vitals = {};
        --standing_[sideOf(victim)];
        report({EventKind::Fainted, victim});
    }
    return lost;
}

void Bout::heal(UnitId unit, int amount) {
    const int gained = std::min(amount, cast_[unit].kit.maxHp() - vitals_[unit].hp);
    vitals_[unit].hp += gained;
    if (gained > 0)
        report({.kind = EventKind::Healed, .unit = unit, .amount = gained});
}

void Bout::applyImpacts(UnitId user, Slot slot, UnitId target, int dealt) {
    for (const Impact& impact : cast_[user].skills[slot].impacts) {
        const UnitId receiver = impact.on == Aim::Self ? user : target;
        if (!stands(user) || !stands(receiver) ||
            (impact.status && cast_[receiver].kit.immune[*impact.status]))
            continue;
        apply(impact, user, target, dealt);
        feel(impact, user, target);
    }
}

void Bout::apply(const Impact& impact, UnitId user, UnitId target, int dealt) {
    const int shareOfDealt = dealt > 0 ? shareOf(dealt, impact.amount) : 0;
    switch (impact.kind) {
    case ImpactKind::Mark: mark(impact.on == Aim::Self ? user : target, impact.mark, impact.amount); break;
    case ImpactKind::Heal: heal(user, shareOf(cast_[user].kit.maxHp(), impact.amount)); break;
    case ImpactKind::HealByDamage: heal(user, shareOfDealt); break;
    case ImpactKind::Recoil:
        if (shareOfDealt > 0)
            hurt(user, shareOfDealt, Event{EventKind::Hurt, user});
        break;
    case ImpactKind::Cure:
        for (const Mark each : every<Mark>) {
            if (!isHelpful(each))
                unmark(user, each);
        }
        break;
    case ImpactKind::PassPoison:
        if (const int beats = vitals_[user].marks[Mark::Poison]; beats > 0) {
            unmark(user, Mark::Poison);
            if (!cast_[target].kit.immune[Status::Poisoned])
                mark(target, Mark::Poison, beats);
        }
        break;
    case ImpactKind::Sap:
        gainEssence(target, -impact.amount);
        report({.kind = EventKind::Sapped, .unit = target, .amount = impact.amount});
        break;
    case ImpactKind::Fade: break;
    case ImpactKind::Consume:
        vitals_[user].weaponUsedUp = true;
        report({.kind = EventKind::UsedUp, .unit = user, .slot = Slot::Weapon});
        break;
    }
}

void Bout::mark(UnitId unit, Mark mark, int beats) {
    int& left = vitals_[unit].marks[mark];
    if (left == 0)
        report({.kind = EventKind::Marked, .unit = unit, .mark = mark});
    left = std::max(left, beats);
}

void Bout::unmark(UnitId unit, Mark mark) {
    if (std::exchange(vitals_[unit].marks[mark], 0) > 0 && mark != Mark::Drain)
        report({.kind = EventKind::MarkEnded, .unit = unit, .mark = mark});
}

void Bout::passBeat(UnitId unit) {
    Vitals& vitals = vitals_[unit];
    const Kit& kit = cast_[unit].kit;
    const int round = clock_.beatsPerRound;
    if (has(unit, Mark::Poison) && vitals.marks[Mark::Poison] % clock_.beatsPerPoisonBite == 0) {
        const int bites = round / clock_.beatsPerPoisonBite;
        const int bitesLeft = vitals.marks[Mark::Poison] / clock_.beatsPerPoisonBite;
        const int bite =
            std::max(1, portionOf(scaled(kit.maxHp(), poisonPercentPerRound), bitesLeft % bites, bites));
        // Several bites a second would drown the log.
        hurt(unit, bite, round == 1 ? std::optional(Event{EventKind::Hurt, unit}) : std::nullopt);
    }
    if (!stands(unit))
        return;
    for (const Mark each : every<Mark>) {
        if (vitals.marks[each] == 1)
            unmark(unit, each);
        else if (vitals.marks[each] > 1)
            --vitals.marks[each];
    }

    // A round's essence is spread over its beats.
    const int gain = cast_.rules().essenceGain + kit.extraEssence;
    const int beat = vitals.beats++ % round;
    gainEssence(unit, portionOf(gain, beat, round));
    if (beat + 1 == round) {
        for (const HpTrait& regen : kit.regens)
            heal(unit, regen.amount);
    }
}

std::optional<Slot> Bout::chooseMove(UnitId user, UnitId target) {
    return moveByTactics(*this, user, target, dice_);
}

void Bout::judge() {
    if (!isBetweenTurns())
        return;
    if (standing_[Side::First] == 0 || standing_[Side::Second] == 0) {
        verdict_ = verdictByLead(standing_[Side::First] - standing_[Side::Second]);
    } else if (time() >= clock_.longestBout) {
        verdict_ = verdictByLead(healthOf(*this, Side::First) - healthOf(*this, Side::Second));
        ranOutOfTime_ = true;
    }
}

} // namespace tensai::arena
