#include "calc/explain/story.h"

#include "calc/explain/figures.h"
#include "calc/explain/phrases.h"
#include "calc/explain/wording.h"
#include "calc/rules/turn.h"
#include "model/text.h"

namespace tensai {
namespace {

/// Turns each event of one turn into steps.
class Narrator {
public:
    Narrator(const Naming& naming, const State& before, const State& after)
        : naming_(naming), setup_(naming.setup()), before_(before), after_(after), figures_(naming, after) {}

    std::vector<Step> takeSteps() { return std::move(steps_); }

    void operator()(const event::Switched& switched) {
        const Side side = switched.side;
        if (before_[side].stands()) {
            add(StepKind::Command, side,
                fill(Tr::tr("%1 switches out for %2."), naming_.creature(side, switched.from), name(side)));
        } else {
            say(StepKind::Command, side, Tr::tr("%1 takes the field."));
        }
        announceReversal(side);
    }

    void operator()(const event::Traded& traded) {
        const Side side = traded.side;
        const bool weapons = traded.item == event::Item::Weapon;
        Step& step =
            say(StepKind::Command, side,
                weapons ? Tr::tr("%1 trades weapons with %2.") : Tr::tr("%1 trades trinkets with %2."),
                naming_.creature(side, traded.with));
        const Entry* item = weapons
                                ? static_cast<const Entry*>(setup_.move(after_, side, Slot::Weapon).technique)
                                : kit(side).trinket;
        step.details.push_back(
            {item != nullptr ? fill(Tr::tr("It now holds %1"), item->name) : Tr::tr("It now holds none")});
        if (!weapons)
            announceReversal(side);
    }

    void operator()(const event::Rested& rested) { say(StepKind::Command, rested.side, Tr::tr("%1 rests.")); }

    void operator()(const event::Guarded& guarded) {
        guards_[guarded.side] = guarded.guard;
        if (guarded.source == event::GuardSource::Attack)
            return;
        const bool onEntry = guarded.source == event::GuardSource::EntryStance;
        say(StepKind::Order, guarded.side, Tr::tr("%1 guards as %2."), labelOf(guarded.guard)).source =
            figures_.source(guarded.side, onEntry ? TraitKind::EntryStance : TraitKind::Stance);
    }

    void operator()(const event::WentFirst& order) {
        Step& step = say(StepKind::Order, order.side, wording::of(order.reason));
        if (order.reason == event::OrderReason::Priority)
            return;
        // Both chose a move, so nobody has switched and the stages are those before the turn.
        for (const Side side : {order.side, opponentOf(order.side)})
            step.details.push_back(
                figures_.stat(side, Stat::Speed, before_[side].stages[Stat::Speed], order.speeds[side]));
    }

    void operator()(const event::Skipped& skipped) {
        say(StepKind::Command, skipped.side, Tr::tr("%1 does not get to move: it is %2."),
            skipText(skipped.reason))
            .details.push_back({fill(Tr::tr("It chose %1, and pays nothing"), skipped.move.technique->name)});
    }

    void operator()(const event::Performed& performed) {
        move_ = performed.move;
        say(StepKind::Command, performed.side, Tr::tr("%1 uses %2."), move_.technique->name)
            .details.push_back({fill(Tr::tr("It pays %1"), costText(move_))});
    }

    void operator()(const event::Locked& locked) {
        say(StepKind::Consequence, locked.side, Tr::tr("%1 is locked into %2."), move_.technique->name)
            .source = figures_.source(locked.side, TraitKind::Lock);
    }

    void operator()(const event::BaseDamage& base) { working_.emplace_back(base); }
    void operator()(const event::DamageScaled& scaled) { working_.emplace_back(scaled); }

    void operator()(const event::DamageSettled& settled) {
        const Side target = opponentOf(settled.side);
        working_.emplace_back(settled);
        factors_ = figures_.damage(move_, guards_[target], std::exchange(working_, {}));
        const QString reason = pairingReason(*move_.action, guards_[target], settled.pairing);
        if (settled.pairing == Pairing::Negated)
            sayDamage(target, Tr::tr("%2, so %1 takes nothing."), reason);
        else if (settled.pairing != Pairing::Neutral)
            add(StepKind::Consequence, settled.side,
                fill(Tr::tr("%1: %2 damage."), reason, pairingText(settled.pairing, setup_.rules())));
    }

    void operator()(const event::HpChanged& changed) {
        using event::HpCause;
        const Side side = changed.side;
        const QString pattern = wording::of(changed.cause, changed.change >= 0);
        const QString amount = fill(Tr::tr("%1 HP (%2)"), std::abs(changed.change),
                                    percentText(std::abs(changed.change), kit(side).maxHp()));
        if (changed.cause == HpCause::Hit)
            sayDamage(side, pattern, amount);
        else if (changed.cause == HpCause::Absorb)
            sayDamage(side, pattern, amount).source = figures_.source(side, [&](const Trait& trait) {
                return trait.kind == TraitKind::Absorb && trait.element == move_.element;
            });
        else if (changed.change != 0 || changed.cause == HpCause::Heal)
            say(following(), side, pattern, amount).source = figures_.source(side, changed.source);
    }

    void operator()(const event::DecoyMade& made) {
        say(following(), made.side, Tr::tr("%1 hides behind a decoy with %2 HP."), made.decoy);
    }

    void operator()(const event::DecoyHit& hit) {
        if (hit.decoy == 0)
            sayDamage(hit.side, Tr::tr("The decoy of %1 loses %2 HP and breaks."), hit.lost);
        else
            sayDamage(hit.side, Tr::tr("The decoy of %1 loses %2 HP and has %3 left."), hit.lost, hit.decoy);
    }

    void operator()(const event::StatusGiven& given) {
        add(following(), given.side, wording::of(given, name(given.side), setup_.rules()));
    }

    void operator()(const event::StatusRefused& refused) {
        Step& step = say(following(), refused.side, wording::of(refused.reason), labelOf(refused.status));
        if (refused.reason == event::Refusal::Immune) {
            step.source = figures_.source(refused.side, [&](const Trait& trait) {
                return trait.kind == TraitKind::Immune && trait.status == refused.status;
            });
        }
    }

    void operator()(const event::StatusEnded& ended) {
        if (ended.cause != event::EndCause::SetOff)
            say(following(), ended.side, Tr::tr("%1 is no longer %2."), labelOf(ended.status));
    }

    void operator()(const event::StageMoved& moved) {
        add(following(), moved.side, wording::of(moved, name(moved.side)));
    }

    void operator()(const event::EffectFailed& failed) {
        const QString text = fill(wording::of(failed.obstacle), move_.technique->name);
        if (steps_.back().text != text)
            add(following(), failed.side, text);
    }

    void operator()(const event::WeaponUsedUp& usedUp) {
        say(following(), usedUp.side, Tr::tr("%1 has used up its %2."), usedUp.weapon.technique->name);
    }

    void operator()(const event::Sapped& sapped) {
        say(following(), sapped.side, Tr::tr("%1 is sapped of %2."), essenceText(sapped.lost));
    }

    void operator()(const event::Fainted& fainted) {
        say(StepKind::Knockout, fainted.side, Tr::tr("%1 is knocked out."));
    }

    void operator()(const event::TurnEnding& /*ending*/) { ending_ = true; }

    void operator()(const event::EssenceGained& gained) {
        Step& step = say(StepKind::Upkeep, gained.side, Tr::tr("%1 recovers to %2 Aether and %3 Eidos."),
                         gained.bars[Essence::Aether], gained.bars[Essence::Eidos]);
        step.details.push_back(
            {.text = fill(Tr::tr("Each bar gains %1, up to %2"), gained.gain, setup_.rules().essenceCap),
             .source = figures_.source(gained.side, TraitKind::Essence)});
    }

private:
    const Kit& kit(Side side) const { return setup_.kit(after_, side); }
    const QString& name(Side side) const { return naming_.active(after_, side); }
    StepKind following() const { return ending_ ? StepKind::Upkeep : StepKind::Consequence; }

    Step& add(StepKind kind, Side side, const QString& text) {
        return steps_.emplace_back(Step{kind, side, text});
    }

    /// The pattern's %1 is the creature's name.
    Step& say(StepKind kind, Side side, const QString& pattern, const auto&... values) {
        return add(kind, side, fill(pattern, name(side), values...));
    }

    Step& sayDamage(Side side, const QString& pattern, const auto&... values) {
        Step& step = say(StepKind::Damage, side, pattern, values...);
        step.details = std::exchange(factors_, {});
        return step;
    }

    void announceReversal(Side side) {
        if (kit(side).reversal.elements)
            say(StepKind::Consequence, side, Tr::tr("%1 turns the element wheel around.")).source =
                figures_.source(side, TraitKind::ReverseElements);
        if (kit(side).reversal.actions)
            say(StepKind::Consequence, side, Tr::tr("%1 turns the action wheel around.")).source =
                figures_.source(side, TraitKind::ReverseActions);
    }

    const Naming& naming_;
    const Setup& setup_;
    const State& before_;
    const State& after_; // Its active creatures and trinkets are those of the whole turn.
    Figures figures_;
    std::vector<Step> steps_;
    PerSide<std::optional<Action>> guards_;
    ReadyMove move_;
    std::vector<Event> working_;
    std::vector<Detail> factors_;
    bool ending_ = false;
};

} // namespace

std::vector<Step> tellTurn(const Naming& naming, const State& state, Commands commands, Luck luck) {
    State after = state;
    EventLog log;
    resolveTurn(naming.setup(), after, commands, luck, log);
    Narrator narrator(naming, state, after);
    for (const Event& event : log.events)
        std::visit(narrator, event);
    return narrator.takeSteps();
}

} // namespace tensai
