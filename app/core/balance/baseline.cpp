#include "app/core/balance/baseline.h"

#include "model/text.h"

#include <cmath>

namespace tensai {
namespace {

std::vector<MovedFigure> meansCompared(const Baseline& before, const Baseline& after) {
    const auto keyFor = [&](const Baseline::Mean& mean) {
        return sameName(before.family, after.family) ? QString::number(indexOf(mean.id))
                                                     : foldName(mean.name);
    };
    std::map<QString, MovedFigure> byCreature;
    for (const Baseline::Mean& mean : before.means)
        byCreature[keyFor(mean)] = {.name = mean.name, .before = mean.value};
    for (const Baseline::Mean& mean : after.means) {
        MovedFigure& figure = byCreature[keyFor(mean)];
        figure.name = mean.name;
        figure.after = mean.value;
    }
    std::vector<MovedFigure> figures;
    figures.reserve(byCreature.size());
    for (const auto& [key, figure] : byCreature)
        figures.push_back(figure);
    std::ranges::stable_sort(figures, std::greater(),
                             [](const MovedFigure& figure) { return std::abs(figure.change()); });
    return figures;
}

} // namespace

Baseline baselineOf(const BalanceReport& report) {
    Baseline baseline{report.pack->name(), report.pack->family(), report.depth};
    for (const CreatureStanding& standing : report.ranking) {
        const Creature& creature = report.pack->creatures[standing.readyMade.creature];
        baseline.means.push_back({creature.id, creature.name, standing.mean});
    }
    for (const FlawKind kind : every<FlawKind>)
        baseline.flaws[kind] = report.countOf(kind);
    if (report.duels.battles > 0) {
        for (const Action action : every<Action>)
            baseline.actionShares[action] = report.duels.shareOf(action);
        baseline.duelTurns = report.duels.medianTurns();
    }
    if (report.underdogDuels.battles > 0)
        baseline.underdogWins = report.underdogDuels.winRate();
    if (report.teamBattles.battles > 0)
        baseline.teamTurns = report.teamBattles.medianTurns();
    return baseline;
}

Baseline baselineOfPack(const PackPtr& pack, BalanceOptions options, const Progress& progress) {
    options.search.reset();
    return baselineOf(measureBalance(pack, options, progress));
}

std::vector<MovedFigure> whatMoved(const Baseline& before, const Baseline& after) {
    using Unit = MovedFigure::Unit;
    std::vector<MovedFigure> figures = meansCompared(before, after);
    for (const Action action : every<Action>)
        figures.push_back({fill(Tr::tr("%1 attacks"), labelOf(action)), Unit::Share,
                           before.actionShares[action], after.actionShares[action]});
    figures.push_back({Tr::tr("Underdog wins"), Unit::Share, before.underdogWins, after.underdogWins});
    figures.push_back({Tr::tr("Turns of a duel"), Unit::Count, before.duelTurns, after.duelTurns});
    figures.push_back({Tr::tr("Turns of a six-on-six"), Unit::Count, before.teamTurns, after.teamTurns});
    for (const FlawKind kind : every<FlawKind>)
        figures.push_back({titleOf(kind), Unit::Count, before.flaws[kind], after.flaws[kind]});
    constexpr double smallestMove = 0.0005;
    std::erase_if(figures, [](const MovedFigure& figure) {
        return figure.before.has_value() == figure.after.has_value() &&
               std::abs(figure.change()) < smallestMove;
    });
    return figures;
}

QString titleOf(FlawKind kind) {
    return std::array{Tr::tr("Walls"), Tr::tr("Locks"), Tr::tr("One-hit knockouts")}.at(indexOf(kind));
}

} // namespace tensai
