#pragma once

#include "model/terms.h"

// The closed sets of the arena.
namespace tensai::arena {

enum class System : std::uint8_t { Queue, Ticks, Threat, States };

/// The first side's members, then the second's.
enum class UnitId : std::uint8_t {};

/// A timed status. Tensai's statuses and stages map onto these: see impacts.h.
enum class Mark : std::uint8_t { Poison, Slow, Weaken, SpeedUp, AttackUp, Drain, Stun, Taunt };

/// What a unit does in melee range, under continuous states.
enum class Stance : std::uint8_t { AutoBlock, AutoAttack, AutoCounter, Opportune };

/// Clockwise from the top of the field.
enum class Compass : std::uint8_t { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest };

/// Where a ranged attacker goes before it fires.
enum class Spacing : std::uint8_t { Closer, Farther };

/// How the computer picks a move.
enum class Tactics : std::uint8_t {
    Random,   ///< Any that it can pay for, or none, evenly.
    Greedy,   ///< The hardest hit.
    Sensible, ///< Weighs effects too, with a little whim.
};

/// Where a unit on the field is in its action.
enum class Phase : std::uint8_t { Ready, WindUp, Effect, WindDown, Staggered, Cooldown };

} // namespace tensai::arena

namespace tensai {

template <>
inline constexpr std::size_t enumSize<arena::System> = 4;
template <>
inline constexpr std::size_t enumSize<arena::UnitId> = enumSize<Side> * teamSize;
template <>
inline constexpr std::size_t enumSize<arena::Mark> = 8;
template <>
inline constexpr std::size_t enumSize<arena::Stance> = 4;
template <>
inline constexpr std::size_t enumSize<arena::Compass> = 8;
template <>
inline constexpr std::size_t enumSize<arena::Spacing> = 2;
template <>
inline constexpr std::size_t enumSize<arena::Phase> = 6;

template <>
std::span<const Term> termsOf<arena::System>();
template <>
std::span<const Term> termsOf<arena::UnitId>();
template <>
std::span<const Term> termsOf<arena::Mark>();
template <>
std::span<const Term> termsOf<arena::Stance>();
template <>
std::span<const Term> termsOf<arena::Compass>();
template <>
std::span<const Term> termsOf<arena::Spacing>();
template <>
std::span<const Term> termsOf<arena::Phase>();

} // namespace tensai

namespace tensai::arena {

template <class Item>
using PerUnit = EnumMap<UnitId, Item>;

/// The side that takes orders. The computer runs the other.
inline constexpr Side playerSide = Side::First;
inline constexpr Side enemySide = Side::Second;

constexpr UnitId unitAt(Side side, std::size_t place) {
    return static_cast<UnitId>(indexOf(side) * teamSize + place);
}

constexpr Side sideOf(UnitId unit) {
    return indexOf(unit) < teamSize ? Side::First : Side::Second;
}

constexpr bool isOnField(System system) {
    return system == System::Threat || system == System::States;
}

constexpr bool isHelpful(Mark mark) {
    return mark == Mark::SpeedUp || mark == Mark::AttackUp;
}

/// How a system keeps time. A unit's statuses and essence move on once a beat: at each turn of its own in the
/// speed queue, and at each step elsewhere. A round stands for one of Tensai's turns.
struct Clock {
    int stepMilliseconds;
    int beatsPerRound;
    int beatsPerPoisonBite;
    int longestBout; ///< In turns for the speed queue, else in steps.
};

constexpr Clock clockOf(System system) {
    switch (system) {
    case System::Queue: return {400, 1, 1, 400};
    case System::Ticks: return {200, 10, 1, 3000};
    default: return {100, 20, 5, 3000};
    }
}

} // namespace tensai::arena
