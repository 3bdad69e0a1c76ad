#pragma once

#include "model/pack.h"

#include <span>

namespace tensai {

/// A sign and a trinket.
struct Outfit {
    std::optional<SignId> sign;
    std::optional<TrinketId> trinket;

    auto operator<=>(const Outfit&) const = default;
};

/// Something that a member may manage against one opponent, and the legal outfits in which it does.
struct Breakpoint {
    enum class Goal : std::uint8_t { MoveFirst, KnockOut, Survive };

    Goal goal{};
    const Technique* technique = nullptr; ///< The member's for a knockout, the opponent's for surviving.
    int hits = 0;
    bool metNow = false;
    std::vector<Outfit> outfits; ///< Sorted.
};

struct Breakpoints {
    static constexpr std::size_t maxOutfits = 100'000;

    std::vector<std::optional<SignId>> signs;       ///< Those that were tried.
    std::vector<std::optional<TrinketId>> trinkets; ///< Likewise.
    std::vector<Breakpoint> list;
};

/// Moving first at equal priority; then, for each attack, knocking out in or surviving one hit and two, as
/// hits.h counts them. `hpPercent` is how much of its HP each has left, the member first. Throws an
/// `Error` past `maxOutfits`.
Breakpoints breakpointsOf(const Pack& pack, std::span<const Member> members, Place place,
                          const Member& opponent, PerSide<int> hpPercent = {{100, 100}});

} // namespace tensai
