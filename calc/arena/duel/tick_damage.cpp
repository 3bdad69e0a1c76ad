#include "calc/arena/duel/tick_damage.h"

#include "calc/arena/geometry.h"

#include <algorithm>

namespace tensai::arena {

int TickHit::damage(int firstRoll, int secondRoll) const {
    const std::int64_t edge = std::max(0, 3 * attack - defense);
    // Half of a root rounds up exactly when the root's whole part is odd.
    return static_cast<int>((wholeRoot(edge * firstRoll * secondRoll) + 1) / 2);
}

DamageSpread spreadOf(const TickHit& hit, const std::stop_token& stop) {
    DamageSpread spread{.least = hit.damage(1, 1),
                        .pairs = std::int64_t{hit.firstRolls()} * hit.secondRolls()};
    spread.ways.resize(hit.damage(hit.firstRolls(), hit.secondRolls()) - spread.least + 1);
    std::int64_t sum = 0;
    for (int first = 1; first <= hit.firstRolls() && !stop.stop_requested(); ++first) {
        for (int second = 1; second <= hit.secondRolls(); ++second) {
            const int damage = hit.damage(first, second);
            ++spread.ways[damage - spread.least];
            sum += damage;
        }
    }
    spread.mean = static_cast<double>(sum) / static_cast<double>(spread.pairs);
    return spread;
}

} // namespace tensai::arena
