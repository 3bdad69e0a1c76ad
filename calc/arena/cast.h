#pragma once

#include "calc/arena/impacts.h"
#include "calc/arena/stage.h"
#include "calc/rules/kit.h"

namespace tensai::arena {

/// For a creature whose pack gives none. They make melee and ranged moves about even at stats near 100.
inline constexpr EnumMap<ArenaStat, int> defaultArenaStats{{50, 90, 15}};

/// Who fights whom, and how.
struct Matchup {
    PackPtr pack;
    System system{};
    PerSide<std::vector<Member>> teams;
    std::optional<Stage> stage; ///< In place of the second team, on the field.
    bool addsThreat = false;    ///< To continuous states.
    PerSide<Tactics> tactics{{Tactics::Sensible, Tactics::Sensible}};
};

/// A move or weapon as one fighter uses it under one system.
struct Skill : ReadyMove {
    ShortList<Impact, maxEffectsPerMove> impacts;

    bool exists() const { return technique != nullptr; }
    bool isAttack() const { return action.has_value(); }
    bool isMelee() const { return action == Action::Melee || action == Action::Defensive; }
    bool isRanged() const { return isAttack() && !isMelee(); }
};

/// Everything about a unit that no battle changes.
struct Fighter {
    QString name;
    const Creature* creature = nullptr;
    Kit kit;
    EnumMap<ArenaStat, int> extras;
    EnumMap<Slot, Skill> skills;
};

/// A matchup worked out once. Immutable, so threads may share it.
class Cast {
public:
    /// Throws an `Error` if a side is empty, or the system has no field for the stage.
    explicit Cast(Matchup matchup);

    const Matchup& matchup() const { return matchup_; }
    System system() const { return matchup_.system; }
    const Rules& rules() const { return matchup_.pack->rules(); }
    bool keepsThreat() const {
        return system() == System::Threat || (system() == System::States && matchup_.addsThreat);
    }

    const Fighter& operator[](UnitId unit) const { return fighters_[unit]; }
    std::span<const UnitId> units() const { return units_; }
    std::span<const UnitId> units(Side side) const {
        return side == Side::First ? units().first(firstSideSize_) : units().subspan(firstSideSize_);
    }
    std::span<const UnitId> opponentsOf(UnitId unit) const { return units(opponentOf(sideOf(unit))); }
    bool has(UnitId unit) const { return fighters_[unit].creature != nullptr; }

    /// Null unless it is a stage's enemy.
    const StageEnemy* stageEnemy(UnitId unit) const;

    /// "Razor (B)": a name may be on both sides, and orders go by the number or letter.
    QString titleOf(UnitId unit) const;

    /// The mean base speed of the pack's creatures, against which the real-time systems measure speed.
    int typicalSpeed() const { return typicalSpeed_; }

private:
    Fighter& enlist(Side side, std::size_t place, const Member& member);

    Matchup matchup_;
    PerUnit<Fighter> fighters_;
    std::vector<UnitId> units_;
    std::size_t firstSideSize_ = 0;
    int typicalSpeed_ = 1;
};

} // namespace tensai::arena
