#pragma once

#include "calc/balance/balance.h"

namespace tensai {

/// The figures of a report that a later one is compared with.
struct Baseline {
    struct Mean {
        CreatureId id{};
        QString name;
        double value = 0;

        bool operator==(const Mean&) const = default;
    };

    QString packName;
    QString family;
    int depth = 0;
    std::vector<Mean> means;
    EnumMap<FlawKind, int> flaws;

    // Each is missing if no such battle was played.
    EnumMap<Action, std::optional<double>> actionShares;
    std::optional<double> underdogWins;
    std::optional<double> duelTurns;
    std::optional<double> teamTurns;

    bool operator==(const Baseline&) const = default;
};

Baseline baselineOf(const BalanceReport& report);

/// Measures the pack, without the search for best builds.
Baseline baselineOfPack(const PackPtr& pack, BalanceOptions options, const Progress& progress);

/// One figure that differs between two reports. It is missing from one that lacks it.
struct MovedFigure {
    enum class Unit : std::uint8_t { Value, Share, Count };

    QString name;
    Unit unit{};
    std::optional<double> before;
    std::optional<double> after;

    double change() const { return before && after ? *after - *before : 0; }
};

/// Creatures first, the largest change first. They are matched by id within a family, and otherwise by name.
std::vector<MovedFigure> whatMoved(const Baseline& before, const Baseline& after);

/// "Walls".
QString titleOf(FlawKind kind);

} // namespace tensai
