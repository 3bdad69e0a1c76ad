#include "calc/solver/value.h"

#include <cmath>

namespace tensai {

double healthOf(const Setup& setup, const State& state, Side side) {
    const Lineup& lineup = setup[side];
    double total = 0;
    for (int place = 0; place < lineup.size(); ++place)
        total += static_cast<double>(state[side].hp[place]) / lineup.kit(state[side], place).maxHp();
    return total / lineup.size();
}

double standingValue(const Setup& setup, const State& state) {
    if (isOver(state))
        return valueOf(verdictOf(state));
    return healthOf(setup, state, Side::First) - healthOf(setup, state, Side::Second);
}

double roundedValue(double value) {
    // Values are often fractions that lie exactly half way, so the tipping point is a little off it.
    constexpr double nearlyHalf = 0.4971828;
    const double steps = std::floor(std::abs(value) * 1e9 + nearlyHalf);
    return (value < 0 ? 0 - steps : steps) / 1e9;
}

} // namespace tensai
