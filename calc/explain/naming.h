#pragma once

#include "calc/preview/choices.h"

namespace tensai {

/// What the creatures and commands of one battle are called.
class Naming {
public:
    /// A name that both sides have is marked "(yours)" or "(theirs)". `setup` must outlive it.
    explicit Naming(const Setup& setup);
    Naming(const Setup& setup, const PerSide<QString>& marks);

    const Setup& setup() const { return *setup_; }

    /// Different for every creature of the battle.
    const QString& creature(Side side, Place place) const { return inBattle_[side][place]; }
    const QString& active(const State& state, Side side) const { return creature(side, state[side].active); }

    /// Different for every creature of its side.
    const QString& member(Side side, Place place) const { return inSide_[side][place]; }

    /// "Bear Hug", "Rest", "Switch to Razor", "Trade weapons with Razor".
    QString command(const State& state, Side side, Command command) const;

private:
    const Setup* setup_;
    PerSide<QStringList> inSide_;
    PerSide<QStringList> inBattle_;
};

} // namespace tensai
