#pragma once

#include "calc/battle/players.h"
#include "calc/parallel.h"
#include "calc/rules/commands.h"

namespace tensai {

/// How a played battle stands after so many turns: at the turn limit, the side with more health wins.
Verdict verdictAfter(const Setup& setup, const State& state, int turns);

struct BattleResult {
    Verdict verdict{};
    int turns = 0; ///< Replacement steps are not turns.
    bool ranOutOfTime = false;
};

/// One whole battle from the setup's start.
BattleResult playBattle(const Setup& setup, PerSide<Player*> players, Dice& dice);

struct SimulationOptions {
    std::int64_t battles = 100;
    std::uint64_t seed = 0;
    PerSide<PlayerKind> players;
    int threads = allCores;
    std::int64_t firstBattle = 0; ///< Its number, so that one batch can go on from another.
};

struct Tally {
    std::int64_t battles = 0;
    std::int64_t turns = 0;
    PerSide<std::int64_t> wins;
    std::int64_t draws = 0;
    std::int64_t squaredTurns = 0;
    std::int64_t outOfTime = 0;

    void add(BattleResult result);
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

/// Plays one whole battle with these dice. It serves one thread at a time.
using BattleRunner = std::function<BattleResult(Dice&)>;

/// Battle N, from 0, is played with `Dice(seed, N)`, so threads make no difference. After a stop, the tally
/// holds the battles that were played.
Tally tallyBattles(const SimulationOptions& options, const std::stop_token& stop,
                   const std::function<BattleRunner()>& makeRunner);

/// `tallyBattles` under Tensai's rules.
Tally simulate(const Setup& setup, const SimulationOptions& options, const std::stop_token& stop = {});

} // namespace tensai
