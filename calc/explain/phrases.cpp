#include "calc/explain/phrases.h"

#include "model/terms.h"
#include "model/text.h"

namespace tensai {
namespace {

QString shortfallText(const SideState& side, const ReadyMove& move) {
    QStringList shortfalls;
    for (const Essence essence : every<Essence>) {
        const int held = side.bars[essence][side.active];
        if (held < move.costs[essence])
            shortfalls << fill(Tr::tr("needs %1 %2, has %3"), move.costs[essence], labelOf(essence), held);
    }
    return shortfalls.join("; ");
}

QString hpCausePattern(event::HpCause cause) {
    switch (cause) {
    case event::HpCause::Recoil: return Tr::tr("%1 HP recoil");
    case event::HpCause::Strain: return Tr::tr("%1 HP strain");
    case event::HpCause::Aflame: return Tr::tr("%1 HP from flames");
    case event::HpCause::Poison: return Tr::tr("%1 HP from poison");
    default: return Tr::tr("%1 HP");
    }
}

struct EffectWording {
    QString operator()(const auto& /*event*/) const { return {}; }
    QString operator()(const event::StatusGiven& given) const { return labelOf(given.status); }
    QString operator()(const event::DecoyMade& made) const { return fill(Tr::tr("Decoy of %1"), made.decoy); }
    QString operator()(const event::Sapped& sapped) const {
        return fill(Tr::tr("sapped of %1"), essenceText(sapped.lost));
    }
    QString operator()(const event::StatusEnded& ended) const {
        return fill(Tr::tr("no longer %1"), labelOf(ended.status));
    }
    QString operator()(const event::StageMoved& moved) const {
        return fill(Tr::tr("%1 %2"), labelOf(moved.stat), withSign(moved.change));
    }
    QString operator()(const event::HpChanged& changed) const {
        return fill(hpCausePattern(changed.cause), withSign(changed.change));
    }
};

} // namespace

QString percentText(int amount, int whole) {
    const auto percent = std::int64_t{100} * amount / whole;
    return percent == 0 && amount > 0 ? Tr::tr("<1%") : fill(Tr::tr("%1%"), percent);
}

QString hpText(int amount, int maxHp) {
    return fill(Tr::tr("%1 (%2)"), amount, percentText(amount, maxHp));
}

QString chanceText(Chance chance) {
    return fill(Tr::tr("%1 in %2"), chance.numerator, chance.denominator);
}

QString essenceText(const EnumMap<Essence, int>& amounts) {
    QStringList parts;
    for (const Essence essence : every<Essence>) {
        if (amounts[essence] != 0)
            parts << fill(Tr::tr("%1 %2"), amounts[essence], labelOf(essence));
    }
    return parts.isEmpty() ? Tr::tr("nothing") : listed(parts);
}

QString costText(const ReadyMove& move) {
    return essenceText({{move.costs[Essence::Aether], move.costs[Essence::Eidos]}});
}

QString pairingText(Pairing pairing, const Rules& rules) {
    switch (const int percent = percentOf(pairing, rules)) {
    case 0: return Tr::tr("blocked");
    case 50: return Tr::tr("half");
    case 100: return Tr::tr("full");
    default: return fill(Tr::tr("%1%"), withSign(percent - 100));
    }
}

QString pairingReason(Action attack, std::optional<Action> guard, Pairing pairing) {
    if (!guard)
        return fill(Tr::tr("%1 meets no guard"), labelOf(attack));
    switch (pairing) {
    case Pairing::Super: return fill(Tr::tr("%1 overwhelms %2"), labelOf(attack), labelOf(*guard));
    case Pairing::Strong: return fill(Tr::tr("%1 beats %2"), labelOf(attack), labelOf(*guard));
    case Pairing::Neutral: return fill(Tr::tr("%1 is even with %2"), labelOf(attack), labelOf(*guard));
    case Pairing::Halved: return fill(Tr::tr("%1 blunts %2"), labelOf(*guard), labelOf(attack));
    case Pairing::Negated: return fill(Tr::tr("%1 blocks %2"), labelOf(*guard), labelOf(attack));
    }
    Q_UNREACHABLE();
}

QString hindranceText(const Naming& naming, const State& state, Side side, const CommandChoice& choice) {
    switch (*choice.hindrance) {
    case Hindrance::Asleep: return Tr::tr("asleep");
    case Hindrance::Stunned: return Tr::tr("stunned");
    case Hindrance::Grappled: return Tr::tr("grappled");
    case Hindrance::Locked:
        return fill(Tr::tr("locked into %1"),
                    naming.command(state, side, Command::use(static_cast<Slot>(state[side].lock))));
    case Hindrance::CannotPay:
        return shortfallText(state[side], naming.setup().move(state, side, choice.command.slot()));
    }
    Q_UNREACHABLE();
}

QString skipText(event::SkipReason reason) {
    switch (reason) {
    case event::SkipReason::Fainted: return Tr::tr("knocked out first");
    case event::SkipReason::Stunned: return Tr::tr("stunned");
    case event::SkipReason::Asleep: return Tr::tr("asleep");
    case event::SkipReason::CannotPay: return Tr::tr("out of essence");
    case event::SkipReason::NoTarget: return Tr::tr("left with no target");
    }
    Q_UNREACHABLE();
}

QString effectText(const Event& effect) {
    return std::visit(EffectWording{}, effect);
}

QString strikeText(const Strike& strike, int targetMaxHp) {
    switch (strike.landing) {
    case Landing::Nothing: return Tr::tr("none");
    case Landing::Target: return hpText(strike.damage, targetMaxHp);
    case Landing::Decoy: return fill(Tr::tr("%1 to the decoy"), strike.damage);
    case Landing::Absorbed: return Tr::tr("absorbed");
    }
    Q_UNREACHABLE();
}

QString strikeText(const Course& course, Side side) {
    const auto& strike = course.parts[side].strike;
    return strike ? strikeText(*strike, course.parts[opponentOf(side)].maxHp) : QString();
}

} // namespace tensai
