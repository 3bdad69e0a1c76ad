#pragma once

#include "model/vocabulary.h"

#include <bit>
#include <cstdint>
#include <type_traits>

namespace tensai {

/// One of the different weapons, or trinkets, that a side started with. See `Lineup`.
enum class ItemIndex : std::uint8_t { None };

/// A slot, or `Unlocked`.
enum class Lock : std::uint8_t { Move1, Move2, Move3, Weapon, Unlocked };

/// A set of places, one bit each.
using Places = std::uint8_t;

constexpr Places only(Place place) {
    return static_cast<Places>(1U << place);
}

template <class Item>
using PerPlace = std::array<Item, teamSize>;

/// The timers that stand still while their creature is benched.
struct BenchTimers {
    std::uint8_t aflame : 4 = 0;
    std::uint8_t asleep : 4 = 0;

    bool operator==(const BenchTimers&) const = default;
};

/// Everything about one side that a turn can change. Equal positions have equal bytes.
struct SideState {
    // The active creature's own.
    EnumMap<Status, std::uint8_t> statuses;
    EnumMap<Stat, std::int8_t> stages;
    std::uint16_t decoy = 0;

    // Every member's. Places that the side does not fill are as if fainted.
    PerPlace<std::uint16_t> hp{};
    EnumMap<Essence, PerPlace<std::uint8_t>> bars;
    PerPlace<ItemIndex> weapon{};
    PerPlace<ItemIndex> trinket{};

    // Only benched members'.
    PerPlace<BenchTimers> benchTimers{};
    Places poisonedOnBench = 0;

    Places living = 0;
    Place active = 0;
    Lock lock = Lock::Unlocked;
    std::array<std::uint8_t, 2> padding{};

    bool stands() const { return hp[active] > 0; }
    bool has(Status status) const { return statuses[status] > 0; }
    bool hasAnyStatus() const { return std::bit_cast<std::uint64_t>(statuses) != 0; }
    Places bench() const { return living & ~only(active); }
    bool operator==(const SideState&) const = default;
};

/// A position as the resolver sees it. It means something only beside the `Setup` that made it.
using State = PerSide<SideState>;

static_assert(sizeof(State) == 128);
static_assert(std::is_trivially_copyable_v<State>);

} // namespace tensai
