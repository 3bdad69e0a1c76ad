#include "calc/solver/horizon.h"

namespace tensai {

Horizon::Horizon(const Setup& setup) {
    for (const Side side : every<Side>) {
        memberWorth_[side] = 1.0 / setup[side].size();
        for (int place = 0; place < setup[side].size(); ++place)
            worth_[side][place] = memberWorth_[side] / setup[side].kit(setup.start()[side], place).maxHp();
    }
}

Bounds Horizon::reachOf(const State& state, int depth) const {
    if (isOver(state))
        return Bounds::exactly(valueOf(verdictOf(state)));
    PerSide<Bounds> health;
    PerSide<bool> canLose;
    for (const Side side : every<Side>) {
        const int living = std::popcount(state[side].living);
        const double now = healthOf(state, side);
        const double swing = depth * memberWorth_[side];
        canLose[side] = living <= depth;
        health[side] = {std::max(0.0, now - swing), std::min(living * memberWorth_[side], now + swing)};
    }
    Bounds reach = loser_ ? Bounds::exactly(valueFor(*loser_, -1))
                          : Bounds{health[Side::First].low - health[Side::Second].high,
                                   health[Side::First].high - health[Side::Second].low};
    return {canLose[Side::First] ? -1 : reach.low, canLose[Side::Second] ? 1 : reach.high};
}

} // namespace tensai
