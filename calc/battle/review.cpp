#include "calc/battle/review.h"

#include "calc/battle/report.h"
#include "calc/explain/naming.h"
#include "calc/solver/solve.h"
#include "model/text.h"

namespace tensai {
namespace {

constexpr SolveOptions hindsight{
    .depth = 4, .work = 200'000, .threads = 1, .memoryBytes = std::size_t{8} << 20U, .wholeMatrix = true};

/// Anything less would be shown as 0.00.
constexpr double smallestSlip = 0.005;

} // namespace

Appraisal appraise(const Battle& battle, std::size_t moment, const std::stop_token& stop) {
    const Moment& then = battle.moments()[moment];
    if (then.phase == Phase::Over) {
        const std::optional<Side> winner = battle.standing().winner;
        return {winner ? valueFor(*winner, 1) : 0};
    }
    if (then.phase == Phase::Leads)
        return {};
    const Solution solution = solve(battle.setup(), then.state, hindsight, stop);
    Appraisal appraisal{solution.value};
    if (moment == battle.lastMoment() || !solution.matrix)
        return appraisal;
    for (const Side side : every<Side>) {
        const auto against = [&](Command own) {
            return solution.matrix->payoff(side, own, solution.mixes[opponentOf(side)]);
        };
        const Command chosen = battle.record().rounds[moment].commands[side];
        const Command better = solution.mixes[side].favourite();
        if (const double loss = against(better) - against(chosen); loss >= smallestSlip)
            appraisal.slips.push_back({moment, side, chosen, better, loss});
    }
    return appraisal;
}

std::vector<Slip> turningPoints(std::span<const Appraisal> appraisals) {
    constexpr std::size_t most = 8;
    std::vector<Slip> slips;
    for (const Appraisal& appraisal : appraisals)
        slips.insert(slips.end(), appraisal.slips.begin(), appraisal.slips.end());
    std::ranges::stable_sort(slips, std::greater(), &Slip::loss);
    slips.resize(std::min(most, slips.size()));
    return slips;
}

QString slipText(const Battle& battle, const Slip& slip) {
    const Naming naming(battle.setup());
    const Moment& then = battle.moments()[slip.moment];
    const BattleRecord& record = battle.record();
    return fill(Tr::tr("%1: %2 chose %3. %4 was better by %5."), roundTitle(then),
                record.homeSide() == slip.side ? Tr::tr("you") : playerName(record, slip.side),
                naming.command(then.state, slip.side, slip.chosen),
                naming.command(then.state, slip.side, slip.better), QString::number(slip.loss, 'f', 2));
}

} // namespace tensai
