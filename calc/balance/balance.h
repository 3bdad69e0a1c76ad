#pragma once

#include "calc/analysis/optimiser.h"
#include "calc/balance/flaws.h"
#include "calc/balance/playouts.h"
#include "calc/balance/popularity.h"

namespace tensai {

inline constexpr int maxBalanceRoster = 1'000;

/// A six-on-six has some twenty commands a side, so its players look no further ahead than this.
inline constexpr int teamBattleDepth = 2;

struct BalanceOptions {
    DuelOptions solving;
    int duels = 400; ///< How many to play out, and as many again of underdogs.
    int teamBattles = 30;
    std::optional<Effort> search; ///< For each creature's best build.
};

/// One creature against the others in their ready-made builds.
struct CreatureStanding {
    Member readyMade;
    double mean = 0;     ///< Of its duels' values.
    double mixShare = 0; ///< In the mix of creatures that nothing exploits.
    std::optional<Member> best;
    double bestMean = 0;

    bool operator==(const CreatureStanding&) const = default;
};

struct BalanceReport {
    PackPtr pack;
    int depth = 0;
    std::vector<CreatureStanding> ranking; ///< The highest mean first.
    std::vector<Popularity> popularity;    ///< Among the best builds if searched for, else the ready-made.
    std::vector<Flaw> flaws;
    PlayRecord duels;
    PlayRecord underdogDuels; ///< The underdog is the first side.
    PlayRecord teamBattles;

    bool hasBestBuilds() const { return ranking.front().best.has_value(); }
    int countOf(FlawKind kind) const;
    bool operator==(const BalanceReport&) const = default;
};

/// The same on any number of threads. Throws `Stopped`, or an `Error` unless the pack has from two to
/// `maxBalanceRoster` creatures.
BalanceReport measureBalance(const PackPtr& pack, const BalanceOptions& options,
                             const Progress& progress = {});

} // namespace tensai
