#pragma once

namespace tensai {

struct Chance {
    int numerator = 0;
    int denominator = 1;

    double probability() const { return static_cast<double>(numerator) / denominator; }
    bool operator==(const Chance&) const = default;
};

/// The settings that a pack or house rules may change, with their defaults. Factors are percentages.
struct Rules {
    int elementStrong = 200;
    int elementWeak = 50;
    int actionSuper = 125;
    int actionStrong = 110;
    int actionHalved = 50;
    int essenceCap = 50;
    int essenceGain = 20;
    int essenceRest = 10;
    Chance offBalanceChance{1, 16};
    int offBalancePercent = 200;
    int juggledPercent = 200;
    int aflamePercent = 10;
    int grappleTurns = 3;
    int aflameTurns = 4;
    int sleepTurns = 3;
    int turnLimit = 100;
    bool repeatItems = true;
    bool innerSigns = true;

    bool operator==(const Rules&) const = default;
};

/// The preset in which elements decide less.
constexpr Rules withGentlerElements(Rules rules) {
    rules.elementStrong = 150;
    rules.elementWeak = 75;
    return rules;
}

} // namespace tensai
