#pragma once

#include "model/ids.h"
#include "model/team.h"
#include "model/vocabulary.h"

#include <QString>

#include <optional>
#include <vector>

// What a pack's six lists hold.
namespace tensai {

using Stats = EnumMap<Stat, int>;

/// Only the fields of its kind mean anything; the others keep their defaults.
struct Effect {
    EffectKind kind{};
    Status status{};
    Stat stat{};
    Aim on = Aim::Target;
    int by = 0;
    int percent = 0;
    int amount = 0;

    constexpr bool aimsAtTarget() const {
        return kind == EffectKind::Transfer || kind == EffectKind::Sap ||
               ((kind == EffectKind::Status || kind == EffectKind::Stage) && on == Aim::Target);
    }
    bool operator==(const Effect&) const = default;
};

/// Only the fields of its kind mean anything; the others keep their defaults.
struct Trait {
    TraitKind kind{};
    std::optional<Element> element;
    std::optional<Action> action;
    Stat stat{};
    Status status{};
    int percent = 0;
    int amount = 0;

    bool operator==(const Trait&) const = default;
};

struct Entry {
    QString name;
    QString description; ///< Lore. What an entry does is generated from its data: see descriptions.h.
    std::optional<Origin> origin;
    bool retired = false; ///< Kept for old teams, but no longer legal.

    bool operator==(const Entry&) const = default;
};

struct Sign : Entry {
    static constexpr ListKind list = ListKind::Signs;
    SignId id{};
    Element element{};
    Essence essence{};
    Stats changes; ///< In percent.
    std::optional<CreatureId> creature;

    bool operator==(const Sign&) const = default;
};

/// What moves and weapons have in common.
struct Technique : Entry {
    bool zodiac = false; ///< Takes its element and essence from its user's sign, and has none of its own.
    std::optional<Element> element;
    std::optional<Essence> essence;
    std::optional<Action> action; ///< None for a supplementary move.
    int power = 0;
    int cost = 0;
    int otherCost = 0;
    int priority = 0;
    std::vector<Effect> effects;

    bool isAttack() const { return action.has_value(); }
    bool operator==(const Technique&) const = default;
};

struct Move : Technique {
    static constexpr ListKind list = ListKind::Moves;
    MoveId id{};

    bool operator==(const Move&) const = default;
};

struct Weapon : Technique {
    static constexpr ListKind list = ListKind::Weapons;
    WeaponId id{};

    bool operator==(const Weapon&) const = default;
};

/// What passives and trinkets have in common.
struct TraitSet : Entry {
    std::vector<Trait> traits;

    bool operator==(const TraitSet&) const = default;
};

struct Passive : TraitSet {
    static constexpr ListKind list = ListKind::Passives;
    PassiveId id{};

    bool operator==(const Passive&) const = default;
};

struct Trinket : TraitSet {
    static constexpr ListKind list = ListKind::Trinkets;
    TrinketId id{};

    bool operator==(const Trinket&) const = default;
};

struct Creature : Entry {
    static constexpr ListKind list = ListKind::Creatures;
    CreatureId id{};
    std::optional<Element> element;
    std::optional<PassiveId> passive;
    Stats stats;
    EnumMap<ArenaStat, std::optional<int>> arenaStats;
    MoveId signature{};
    std::vector<MoveId> pool;
    QString picture; ///< Empty, the name of a built-in emblem, or `pngPicturePrefix` and a PNG in base 64.
    Build build;     ///< The ready-made one; empty if the pack gives none.

    bool operator==(const Creature&) const = default;
};

inline constexpr QLatin1String pngPicturePrefix("data:image/png;base64,");

} // namespace tensai
