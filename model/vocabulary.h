#pragma once

#include "model/enum_map.h"

#include <cstdint>

// The closed sets of the game. terms.h has their names.
namespace tensai {

/// In the order of the wheel.
enum class Element : std::uint8_t { Fire, Metal, Ice, Wood, Air, Water, Earth };
template <>
inline constexpr std::size_t enumSize<Element> = 7;

/// In the order of the wheel.
enum class Action : std::uint8_t { Melee, Ranged, Magical, Aerial, Defensive };
template <>
inline constexpr std::size_t enumSize<Action> = 5;

/// How an attack's action type fares against a guard, from best to worst.
enum class Pairing : std::uint8_t { Super, Strong, Neutral, Halved, Negated };
template <>
inline constexpr std::size_t enumSize<Pairing> = 5;

enum class Essence : std::uint8_t { Aether, Eidos };
template <>
inline constexpr std::size_t enumSize<Essence> = 2;

enum class Stat : std::uint8_t { Hp, EidosAttack, EidosDefense, AetherAttack, AetherDefense, Speed };
template <>
inline constexpr std::size_t enumSize<Stat> = 6;

/// Optional stats that Tensai's own rules never read.
enum class ArenaStat : std::uint8_t { Strength, Dexterity, Luck };
template <>
inline constexpr std::size_t enumSize<ArenaStat> = 3;

enum class Status : std::uint8_t {
    Stunned,
    Unstable,
    OffBalance,
    Juggled,
    Grappled,
    Aflame,
    Poisoned,
    Asleep
};
template <>
inline constexpr std::size_t enumSize<Status> = 8;

enum class EffectKind : std::uint8_t {
    Status,
    Stage,
    Heal,
    Drain,
    Recoil,
    Cure,
    Transfer,
    Decoy,
    Consume,
    Sap
};
template <>
inline constexpr std::size_t enumSize<EffectKind> = 10;

/// Whom a status or stage effect is for.
enum class Aim : std::uint8_t { Target, Self };
template <>
inline constexpr std::size_t enumSize<Aim> = 2;

enum class TraitKind : std::uint8_t {
    Stance,
    EntryStance,
    Boost,
    Resist,
    Stat,
    Lock,
    Regen,
    Strain,
    Absorb,
    Immune,
    Essence,
    ReverseElements,
    ReverseActions,
};
template <>
inline constexpr std::size_t enumSize<TraitKind> = 13;

/// Whether the game's design names an entry or this project made it up.
enum class Origin : std::uint8_t { Design, Ours };
template <>
inline constexpr std::size_t enumSize<Origin> = 2;

/// The six lists of a pack.
enum class ListKind : std::uint8_t { Signs, Moves, Weapons, Passives, Trinkets, Creatures };
template <>
inline constexpr std::size_t enumSize<ListKind> = 6;

/// A member's three moves and its weapon.
enum class Slot : std::uint8_t { Move1, Move2, Move3, Weapon };
template <>
inline constexpr std::size_t enumSize<Slot> = 4;

enum class Side : std::uint8_t { First, Second };
template <>
inline constexpr std::size_t enumSize<Side> = 2;

template <class Item>
using PerSide = EnumMap<Side, Item>;

constexpr Side opponentOf(Side side) {
    return static_cast<Side>(indexOf(side) ^ 1U);
}

constexpr Essence otherEssence(Essence essence) {
    return static_cast<Essence>(indexOf(essence) ^ 1U);
}

/// A member's place in its team, from 0. Formats and sentences count from 1.
using Place = std::uint8_t;

inline constexpr int teamSize = 6;
inline constexpr int movesPerMember = 3;
inline constexpr int maxEffectsPerMove = 4;
inline constexpr int maxTraitsPerEntry = 4;
inline constexpr int maxStage = 4;
inline constexpr int maxPoisonCount = 16;

/// Whether a creature keeps a status when it leaves the field.
constexpr bool lingersOnBench(Status status) {
    return status == Status::Aflame || status == Status::Poisoned || status == Status::Asleep;
}

/// The largest number that a status can hold.
constexpr int maxStatusNumber(Status status) {
    switch (status) {
    case Status::Poisoned: return maxPoisonCount;
    case Status::Aflame:
    case Status::Asleep:
    case Status::Grappled: return 15;
    case Status::Unstable: return 1;
    default: return 2;
    }
}

} // namespace tensai
