#include "model/descriptions.h"

#include "model/text.h"

namespace tensai {
namespace {

QString turnCount(int turns) {
    return counted(turns, Tr::tr("1 turn"), Tr::tr("%1 turns"));
}

/// "20% more" or "25% less", for a factor other than 100.
QString moreOrLess(int percent) {
    return percent > 100 ? fill(Tr::tr("%1% more"), percent - 100) : fill(Tr::tr("%1% less"), 100 - percent);
}

/// "double damage" or "20% more damage".
QString damageAt(int percent) {
    switch (percent) {
    case 50: return Tr::tr("half damage");
    case 100: return Tr::tr("normal damage");
    case 200: return Tr::tr("double damage");
    default: return fill(Tr::tr("%1 damage"), moreOrLess(percent));
    }
}

/// What a status does, to follow "it".
QString consequenceOf(Status status, const Rules& rules) {
    switch (status) {
    case Status::Stunned: return Tr::tr("cannot use a move for the rest of the turn");
    case Status::Unstable: return Tr::tr("is stunned when it is next hit, or after it next attacks");
    case Status::OffBalance: return fill(Tr::tr("takes %1 next turn"), damageAt(rules.offBalancePercent));
    case Status::Juggled:
        return fill(Tr::tr("takes %1 from an Aerial attack next turn"), damageAt(rules.juggledPercent));
    case Status::Grappled: return fill(Tr::tr("cannot switch out for %1"), turnCount(rules.grappleTurns));
    case Status::Aflame:
        return fill(Tr::tr("loses %1% of its maximum HP each turn for %2"), rules.aflamePercent,
                    turnCount(rules.aflameTurns));
    case Status::Poisoned: return Tr::tr("loses 1/16 of its maximum HP, then more each turn");
    case Status::Asleep: return fill(Tr::tr("cannot use moves for %1"), turnCount(rules.sleepTurns));
    }
    Q_UNREACHABLE();
}

/// The giving of a status, with %1 for whoever gets it.
QString givingOf(Status status) {
    switch (status) {
    case Status::Stunned: return Tr::tr("Stuns %1");
    case Status::Unstable: return Tr::tr("Makes %1 unstable");
    case Status::OffBalance: return Tr::tr("Knocks %1 Off-Balance");
    case Status::Juggled: return Tr::tr("Juggles %1");
    case Status::Grappled: return Tr::tr("Grapples %1");
    case Status::Aflame: return Tr::tr("Sets %1 aflame");
    case Status::Poisoned: return Tr::tr("Poisons %1");
    case Status::Asleep: return Tr::tr("Puts %1 to sleep");
    }
    Q_UNREACHABLE();
}

QString describeStage(const Effect& effect) {
    const QString stat = fill(effect.on == Aim::Self ? Tr::tr("the user’s %1") : Tr::tr("the target’s %1"),
                              labelOf(effect.stat));
    if (effect.by == 0)
        return fill(Tr::tr("Leaves %1 as it is."), stat);
    return fill(effect.by > 0 ? Tr::tr("Raises %1 by %2.") : Tr::tr("Lowers %1 by %2."), stat,
                counted(std::abs(effect.by), Tr::tr("1 stage"), Tr::tr("%1 stages")));
}

/// "Fire Melee", "Fire", "Melee" or nothing.
QString attackKind(std::optional<Element> element, std::optional<Action> action) {
    if (element && action)
        return fill(Tr::tr("%1 %2"), labelOf(*element), labelOf(*action));
    if (element)
        return labelOf(*element);
    return action ? labelOf(*action) : QString();
}

QString attacksMatching(const Trait& trait) {
    const QString kind = attackKind(trait.element, trait.action);
    return kind.isEmpty() ? Tr::tr("all attacks") : fill(Tr::tr("%1 attacks"), kind);
}

QString describeStatTrait(const Trait& trait) {
    if (trait.percent == 100)
        return fill(Tr::tr("Leaves %1 as it is."), labelOf(trait.stat));
    return fill(Tr::tr("Has %1 %2."), moreOrLess(trait.percent), labelOf(trait.stat));
}

QString describeKind(const Technique& technique) {
    if (technique.isAttack())
        return fill(Tr::tr("%1 attack with power %2."), attackKind(technique.element, technique.action),
                    technique.power);
    return Tr::tr("Supplementary move: it deals no damage.");
}

QString describeCost(const Technique& technique) {
    if (technique.cost == 0 && technique.otherCost == 0)
        return Tr::tr("Costs nothing.");
    const auto& essence = technique.essence;
    const QString own = essence ? labelOf(*essence) : Tr::tr("essence");
    if (technique.otherCost == 0)
        return fill(Tr::tr("Costs %1 %2."), technique.cost, own);
    return fill(Tr::tr("Costs %1 %2 and %3 %4."), technique.cost, own, technique.otherCost,
                essence ? labelOf(otherEssence(*essence)) : Tr::tr("from the other bar"));
}

} // namespace

QString describe(const Effect& effect, const Rules& rules) {
    switch (effect.kind) {
    case EffectKind::Status:
        return fill(Tr::tr("%1: it %2."), fill(givingOf(effect.status), labelOf(effect.on)),
                    consequenceOf(effect.status, rules));
    case EffectKind::Stage: return describeStage(effect);
    case EffectKind::Heal:
        return effect.percent == 100 ? Tr::tr("Heals the user fully.")
                                     : fill(Tr::tr("Heals %1% of the user’s maximum HP."), effect.percent);
    case EffectKind::Drain: return fill(Tr::tr("Heals the user by %1% of the damage dealt."), effect.percent);
    case EffectKind::Recoil:
        return fill(Tr::tr("Hurts the user by %1% of the damage dealt."), effect.percent);
    case EffectKind::Cure: return Tr::tr("Rids the user of every status.");
    case EffectKind::Transfer:
        return Tr::tr("Passes the user’s statuses, except grappled, on to the target.");
    case EffectKind::Decoy:
        return fill(Tr::tr("Turns %1% of the user’s maximum HP into a decoy that takes hits for it."),
                    effect.percent);
    case EffectKind::Consume: return Tr::tr("Is used up once it has worked.");
    case EffectKind::Sap:
        return fill(Tr::tr("Takes %1 essence from both of the target’s bars."), effect.amount);
    }
    Q_UNREACHABLE();
}

QString describe(const Trait& trait) {
    switch (trait.kind) {
    case TraitKind::Stance:
        return fill(Tr::tr("Guards as %1 on turns when it does not attack."), attackKind({}, trait.action));
    case TraitKind::EntryStance:
        return fill(Tr::tr("Guards as %1 on the turn it switches in."), attackKind({}, trait.action));
    case TraitKind::Boost:
        return fill(Tr::tr("Deals %1 with %2."), damageAt(trait.percent), attacksMatching(trait));
    case TraitKind::Resist:
        return fill(Tr::tr("Takes %1 from %2."), damageAt(trait.percent), attacksMatching(trait));
    case TraitKind::Stat: return describeStatTrait(trait);
    case TraitKind::Lock:
        return Tr::tr("After using a move, it can use no other until it switches out or trades its trinket.");
    case TraitKind::Regen: return fill(Tr::tr("Heals %1% of its maximum HP each turn."), trait.percent);
    case TraitKind::Strain:
        return fill(Tr::tr("Loses %1% of its maximum HP after each hit it lands."), trait.percent);
    case TraitKind::Absorb:
        return fill(trait.element == Element::Fire
                        ? Tr::tr("Is healed instead of hurt by %1 attacks, and by being aflame.")
                        : Tr::tr("Is healed instead of hurt by %1 attacks."),
                    attackKind(trait.element, {}));
    case TraitKind::Immune: return fill(Tr::tr("Never becomes %1."), labelOf(trait.status));
    case TraitKind::Essence:
        return fill(Tr::tr("Gains %1 more essence in both bars each turn."), trait.amount);
    case TraitKind::ReverseElements:
        return Tr::tr("While it is on the field, the element wheel is reversed for both sides.");
    case TraitKind::ReverseActions:
        return Tr::tr("While it is on the field, the action wheel is reversed for both sides.");
    }
    Q_UNREACHABLE();
}

QString describe(const TraitSet& passiveOrTrinket) {
    QStringList sentences;
    for (const Trait& trait : passiveOrTrinket.traits)
        sentences << describe(trait);
    return sentences.isEmpty() ? Tr::tr("Does nothing.") : sentences.join(' ');
}

QString describe(const Sign& sign) {
    auto stats = every<Stat>;
    std::ranges::sort(stats, {}, [&](Stat stat) { return std::pair(-sign.changes[stat], stat); });
    QStringList changes;
    for (const Stat stat : stats) {
        if (sign.changes[stat] != 0)
            changes << fill(Tr::tr("%1 %2%"), labelOf(stat), withSign(sign.changes[stat]));
    }
    return changes.isEmpty() ? Tr::tr("Changes no stat.") : fill(Tr::tr("%1."), changes.join(", "));
}

QString describe(Status status, const Rules& rules) {
    return fill(Tr::tr("It %1."), consequenceOf(status, rules));
}

QString describe(const Technique& technique, const Rules& rules) {
    QStringList sentences{describeKind(technique), describeCost(technique)};
    if (const QString extras = describeExtras(technique, rules); !extras.isEmpty())
        sentences << extras;
    return sentences.join(' ');
}

QString describeExtras(const Technique& technique, const Rules& rules) {
    QStringList sentences;
    if (technique.zodiac)
        sentences << Tr::tr("Takes its element and essence from the user’s sign.");
    if (technique.priority != 0)
        sentences << fill(technique.priority > 0 ? Tr::tr("Goes before ordinary moves (priority %1).")
                                                 : Tr::tr("Goes after ordinary moves (priority %1)."),
                          withSign(technique.priority));
    for (const Effect& effect : technique.effects)
        sentences << describe(effect, rules);
    return sentences.join(' ');
}

} // namespace tensai
