#pragma once

#include "calc/explain/naming.h"
#include "calc/explain/step.h"
#include "calc/rules/events.h"

#include <span>

namespace tensai {

/// Traces the figures of the two creatures on the field back to their builds.
class Figures {
public:
    /// Only who is active in `state`, and with which trinket, matters. Both must outlive it.
    Figures(const Naming& naming, const State& state) : naming_(naming), state_(state) {}

    /// `entry` is the active creature's passive or trinket, or null.
    std::optional<Source> source(Side side, const TraitSet* entry) const;

    /// The first of the active creature's passive and trinket to have such a trait.
    std::optional<Source> source(Side side, const std::function<bool(const Trait&)>& matches) const;
    std::optional<Source> source(Side side, TraitKind kind) const;

    /// A stat that came to `value` at `stage`, with its base, sign, traits and stage as parts.
    Detail stat(Side side, Stat stat, int stage, int value) const;

    /// Every factor of one attack, from the events that `damageOf` reported for it.
    std::vector<Detail> damage(const ReadyMove& move, std::optional<Action> guard,
                               std::span<const Event> events) const;

private:
    const Kit& kit(Side side) const { return naming_.setup().kit(state_, side); }
    Detail base(const event::BaseDamage& base) const;
    Detail factor(const event::DamageScaled& scaled, const event::DamageSettled& settled,
                  const ReadyMove& move, std::optional<Action> guard) const;
    Detail reversed(Detail detail, TraitKind reversal) const;

    const Naming& naming_;
    const State& state_;
};

} // namespace tensai
