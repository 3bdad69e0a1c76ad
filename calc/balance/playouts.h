#pragma once

#include "calc/analysis/duels.h"
#include "calc/rules/setup.h"

#include <map>

// What happens in whole battles of best play.
namespace tensai {

/// The design's one-twos, known by what happens and not by any move's name.
enum class Combination : std::uint8_t { FlamesPassedOn, JuggledThenAerial, UnstableThenPriority };
template <>
inline constexpr std::size_t enumSize<Combination> = 3;

struct OneTwo {
    Combination kind{};
    QString opener; ///< The move that gave the status.
    QString finisher;

    bool operator<(const OneTwo& other) const {
        return std::tie(kind, opener, finisher) < std::tie(other.kind, other.opener, other.finisher);
    }
    bool operator==(const OneTwo&) const = default;
};

/// What happened in some battles.
struct PlayRecord {
    int battles = 0;
    int firstSideWins = 0;
    std::map<int, int> lengths;   ///< How many battles lasted so many turns.
    EnumMap<Action, int> attacks; ///< As chosen, whether or not they were then skipped.
    std::map<OneTwo, int> oneTwos;

    // Each is 0 if nothing was played.
    double shareOf(Action action) const;
    double shareLasting(int fewestTurns, int mostTurns) const;
    double winRate() const;
    int medianTurns() const;

    int timesSeen(Combination kind) const;
    bool operator==(const PlayRecord&) const = default;
};

/// Plays one battle from each start. Battle N has the same luck on any number of threads. Throws `Stopped`.
PlayRecord playOut(const Pack& pack, std::span<const Position> starts, const DuelOptions& options,
                   const Progress& progress = {});

} // namespace tensai
