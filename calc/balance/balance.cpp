#include "calc/balance/balance.h"

#include "calc/analysis/score.h"
#include "calc/analysis/threats.h"
#include "calc/balance/schedule.h"
#include "model/text.h"

namespace tensai {
namespace {

template <class Item>
std::vector<Item> allBut(std::span<const Item> items, std::size_t index) {
    std::vector<Item> others(items.begin(), items.end());
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
    return others;
}

std::vector<CreatureStanding> standingsOf(Duels& duels, std::span<const Member> roster,
                                          const Progress& progress) {
    const DuelTable table = duels.table(roster, roster, progress);
    const std::vector<double> mix = bestLeads(table).rowMix;
    std::vector<CreatureStanding> standings;
    standings.reserve(roster.size());
    for (std::size_t index = 0; index < roster.size(); ++index)
        standings.push_back({roster[index], meanOf(allBut(table.row(index), index)), mix[index]});
    return standings;
}

std::vector<Member> addBestBuilds(Duels& duels, std::span<const Member> roster, Effort effort,
                                  std::span<CreatureStanding> standings, const Progress& progress) {
    std::vector<Member> builds;
    for (std::size_t index = 0; index < roster.size(); ++index) {
        const BestBuild best =
            optimiseBuild(duels, {.member = roster[index], .effort = effort, .yardstick = meanOf},
                          allBut(roster, index), stepOf(progress, index, roster.size()));
        standings[index].best = best.member;
        standings[index].bestMean = meanOf(best.values);
        builds.push_back(best.member);
    }
    return builds;
}

} // namespace

int BalanceReport::countOf(FlawKind kind) const {
    return static_cast<int>(std::ranges::count(flaws, kind, &Flaw::kind));
}

BalanceReport measureBalance(const PackPtr& pack, const BalanceOptions& options, const Progress& progress) {
    const std::vector<Member> roster = rosterOf(*pack);
    if (roster.size() < 2 || std::ssize(roster) > maxBalanceRoster)
        throw Error(fill(Tr::tr("A balance report needs from 2 to %1 creatures; this pack has %2."),
                         maxBalanceRoster, roster.size()));
    const double measured = options.search ? 0.15 : 1;
    const Progress measuring = partOf(progress, 0, measured);
    const DuelOptions& solving = options.solving;
    DuelOptions forTeams = solving;
    forTeams.depth = std::min(solving.depth, teamBattleDepth);

    Duels duels(pack, solving);
    BalanceReport report{pack, solving.depth, standingsOf(duels, roster, partOf(measuring, 0, 0.15))};
    report.flaws = flawsAmong(*pack, roster, solving, partOf(measuring, 0.15, 0.25));
    report.duels =
        playOut(*pack, duelSchedule(*pack, roster, options.duels), solving, partOf(measuring, 0.25, 0.55));
    report.underdogDuels =
        playOut(*pack, underdogSchedule(*pack, roster, options.duels), solving, partOf(measuring, 0.55, 0.8));
    report.teamBattles =
        playOut(*pack, teamSchedule(*pack, roster, options.teamBattles), forTeams, partOf(measuring, 0.8, 1));
    report.popularity =
        popularityAmong(*pack, options.search ? addBestBuilds(duels, roster, *options.search, report.ranking,
                                                              partOf(progress, measured, 1))
                                              : roster);
    std::ranges::stable_sort(report.ranking, std::greater(), &CreatureStanding::mean);
    return report;
}

} // namespace tensai
