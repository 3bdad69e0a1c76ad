#include "calc/arena/batch.h"

#include "calc/arena/driver.h"
#include "calc/arena/narration.h"
#include "model/text.h"

namespace tensai::arena {
namespace {

/// Standard errors either way, for 95%.
constexpr double confidence = 1.959964;

} // namespace

Estimate Sample::winRate() const {
    const auto count = static_cast<double>(battles);
    const double rate = static_cast<double>(wins[Side::First]) / count;
    const double pull = confidence * confidence / count;
    const double middle = (rate + pull / 2) / (1 + pull);
    const double margin = confidence * std::sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull);
    return {rate, std::max(0.0, middle - margin), std::min(1.0, middle + margin)};
}

Estimate Sample::meanLength() const {
    const auto count = static_cast<double>(battles);
    const double mean = static_cast<double>(turns) / count;
    const double spread = std::max(0.0, static_cast<double>(squaredTurns) / count - mean * mean);
    const double margin = battles > 1 ? confidence * std::sqrt(spread / (count - 1)) : 0;
    return {mean, std::max(0.0, mean - margin), mean + margin};
}

bool Sample::neverVaried() const {
    return battles > 1 && std::max({wins[Side::First], wins[Side::Second], draws}) == battles &&
           turns % battles == 0 && squaredTurns == turns / battles * turns;
}

Tactics tacticsOf(PlayerKind kind) {
    switch (kind) {
    case PlayerKind::Random: return Tactics::Random;
    case PlayerKind::Greedy: return Tactics::Greedy;
    default: return Tactics::Sensible;
    }
}

Sample playBatch(Matchup matchup, std::optional<System> system, const SimulationOptions& options,
                 const std::stop_token& stop) {
    if (!system) {
        const Pack& pack = *matchup.pack;
        const Position start{
            {freshParty(pack, matchup.teams[Side::First]), freshParty(pack, matchup.teams[Side::Second])}};
        return {simulate(Setup(pack, start), options, stop)};
    }
    matchup.system = *system;
    for (const Side side : every<Side>)
        matchup.tactics[side] = tacticsOf(options.players[side]);
    const Cast cast(std::move(matchup));
    const auto run = [&cast](const Dice& dice) {
        Driver driver(cast, dice);
        driver.run();
        return BattleResult{driver.bout().verdict(), driver.bout().time(), driver.bout().ranOutOfTime()};
    };
    return {tallyBattles(options, stop, [&run] { return run; })};
}

std::vector<std::optional<System>> comparableSystems(const Matchup& matchup) {
    if (matchup.stage)
        return {System::Threat, System::States};
    return {std::nullopt, System::Queue, System::Ticks, System::Threat, System::States};
}

QString nameOf(std::optional<System> system) {
    return system ? labelOf(*system) : Tr::tr("Tensai");
}

QString winRateText(const Sample& sample) {
    const auto percent = [](double share) { return QString::number(share * 100, 'f', 1); };
    const Estimate rate = sample.winRate();
    return fill(Tr::tr("%1% (%2 to %3)"), percent(rate.value), percent(rate.low), percent(rate.high));
}

QString lengthText(const Sample& sample, std::optional<System> system) {
    const bool inTurns = !system || system == System::Queue;
    const auto figure = [&](double time) {
        return QString::number(inTurns ? time : secondsOf(*system, time), 'f', 1);
    };
    const Estimate length = sample.meanLength();
    return fill(inTurns ? Tr::tr("%1 turns (%2 to %3)") : Tr::tr("%1 s (%2 to %3)"), figure(length.value),
                figure(length.low), figure(length.high));
}

} // namespace tensai::arena
