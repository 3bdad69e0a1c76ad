#pragma once

#include "calc/arena/cast.h"
#include "calc/battle/simulation.h"

// Many battles of one matchup, under any system or under Tensai's own rules.
namespace tensai::arena {

/// A figure, and where the true one lies with 95% confidence.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Its `turns` are in the system's own measure: see `Bout::time`.
struct Sample : Tally {
    /// The first side's, with Wilson's interval.
    Estimate winRate() const;
    Estimate meanLength() const;

    /// Whether several battles all ended alike at the same time, as when luck plays no part.
    bool neverVaried() const;
};

/// The solver knows only Tensai, so under the other systems its three levels all play sensibly.
Tactics tacticsOf(PlayerKind kind);

/// As `tallyBattles`. No system stands for Tensai's rules. The matchup's own system and tactics are not used.
Sample playBatch(Matchup matchup, std::optional<System> system, const SimulationOptions& options,
                 const std::stop_token& stop = {});

/// Tensai's rules and then each system, or only those with a field if there is a stage.
std::vector<std::optional<System>> comparableSystems(const Matchup& matchup);

/// "Speed queue" or "Tensai".
QString nameOf(std::optional<System> system);

/// "62.0% (57.7 to 66.1)".
QString winRateText(const Sample& sample);

/// "41.2 turns (40.4 to 42.0)" or the like in seconds.
QString lengthText(const Sample& sample, std::optional<System> system);

} // namespace tensai::arena
