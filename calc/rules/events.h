#pragma once

#include "calc/rules/kit.h"

#include <variant>
#include <vector>

namespace tensai {

/// The steps of a turn, as the resolver reports them. `side` is whose active creature each is about.
namespace event {

struct Switched {
    Side side;
    Place from;
    Place to;
};

enum class Item : std::uint8_t { Weapon, Trinket };
struct Traded {
    Side side;
    Item item;
    Place with;
};

struct Rested {
    Side side;
};

enum class GuardSource : std::uint8_t { Attack, Stance, EntryStance };
struct Guarded {
    Side side;
    Action guard;
    GuardSource source;
};

/// Only when both sides chose a move.
enum class OrderReason : std::uint8_t { Priority, Speed, Coin };
struct WentFirst {
    Side side;
    OrderReason reason;
    PerSide<int> speeds;
};

enum class SkipReason : std::uint8_t { Fainted, Stunned, Asleep, CannotPay, NoTarget };
struct Skipped {
    Side side;
    ReadyMove move;
    SkipReason reason;
};

struct Performed {
    Side side;
    Slot slot;
    ReadyMove move;
};

struct Locked {
    Side side;
    Slot slot;
};

/// The first figure of an attack's damage. `side` is the attacker's, here and in the next two.
struct BaseDamage {
    Side side;
    int power;
    Essence essence;
    int attack; ///< With its stage, as is `defense`.
    int attackStage;
    int defense;
    int defenseStage; ///< The one that counted.
    int damage;
};

enum class Factor : std::uint8_t { Element, Pairing, Boost, Resist, OffBalance, Juggled };
struct DamageScaled {
    Side side;
    Factor factor;
    int percent;
    const TraitSet* source; ///< Of a boost or a resist.
    int damage;
};

struct DamageSettled {
    Side side;
    ElementEdge edge;
    Pairing pairing;
    Reversal reversal;
    int damage;
};

enum class HpCause : std::uint8_t { Hit, Absorb, Heal, Drain, Recoil, Decoy, Strain, Aflame, Poison, Regen };
struct HpChanged {
    Side side;
    HpCause cause;
    int change; ///< What it really gained or lost, which may be 0.
    int hp;
    const TraitSet* source; ///< Of strain or regen.
};

struct DecoyMade {
    Side side;
    int decoy;
};

struct DecoyHit {
    Side side;
    int lost;
    int decoy;
};

enum class StatusCause : std::uint8_t { Effect, Transfer, Chance, Unstable };
struct StatusGiven {
    Side side;
    Status status;
    int number;
    StatusCause cause;
};

enum class Refusal : std::uint8_t { Immune, JustCashedIn, AlreadyAsleep };
struct StatusRefused {
    Side side;
    Status status;
    Refusal reason;
};

enum class EndCause : std::uint8_t { Expired, Cured, Transferred, SetOff, OpponentLeft };
struct StatusEnded {
    Side side;
    Status status;
    EndCause cause;
};

struct StageMoved {
    Side side;
    Stat stat;
    int change; ///< 0 when it could go no further.
    int stage;
};

/// `side` is the user's.
enum class Obstacle : std::uint8_t { NotEffective, TargetsDecoy, OwnDecoy, TooWeak };
struct EffectFailed {
    Side side;
    Effect effect;
    Obstacle obstacle;
};

struct WeaponUsedUp {
    Side side;
    ReadyMove weapon;
};

struct Sapped {
    Side side;
    EnumMap<Essence, int> lost;
};

struct Fainted {
    Side side;
};

struct TurnEnding {};

struct EssenceGained {
    Side side;
    int gain; ///< Before the cap.
    EnumMap<Essence, int> bars;
};

} // namespace event

using Event = std::variant<event::Switched, event::Traded, event::Rested, event::Guarded, event::WentFirst,
                           event::Skipped, event::Performed, event::Locked, event::BaseDamage,
                           event::DamageScaled, event::DamageSettled, event::HpChanged, event::DecoyMade,
                           event::DecoyHit, event::StatusGiven, event::StatusRefused, event::StatusEnded,
                           event::StageMoved, event::EffectFailed, event::WeaponUsedUp, event::Sapped,
                           event::Fainted, event::TurnEnding, event::EssenceGained>;

/// The observer for searches: reports to it compile to nothing.
struct Silent {
    constexpr void operator()(const auto& /*event*/) const {}
};

/// The observer for explanations.
struct EventLog {
    std::vector<Event> events;

    void operator()(const Event& event) { events.push_back(event); }
};

} // namespace tensai
