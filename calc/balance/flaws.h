#pragma once

#include "calc/analysis/duels.h"

// Duels that are no contest.
namespace tensai {

enum class FlawKind : std::uint8_t {
    Wall,     ///< By resting, or repeating one move, it is never knocked out, however long the victim tries.
    Lock,     ///< From the start, or after one free turn, it keeps the victim from ever using a move.
    Knockout, ///< One hit takes all of the victim's HP, with no status or stage, behind a guard it can have.
};
template <>
inline constexpr std::size_t enumSize<FlawKind> = 3;

struct Flaw {
    FlawKind kind{};
    CreatureId culprit{};
    CreatureId victim{};
    QString move;       ///< Empty for a wall that only rests, or a lock that needs no free turn.
    bool proven = true; ///< If not, the search met its limit before it found a way out.

    bool operator==(const Flaw&) const = default;
};

/// Between every two members, by kind and then in their order. Throws `Stopped`.
std::vector<Flaw> flawsAmong(const Pack& pack, std::span<const Member> members, const DuelOptions& options,
                             const Progress& progress = {});

} // namespace tensai
