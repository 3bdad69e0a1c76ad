#include "calc/analysis/audition.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace tensai {
namespace {

constexpr std::size_t firstRound = enumSize<Element>;
constexpr std::size_t oneSurvivorIn = 3;

/// The opponents' indices, one of each element in turn, so that the first few stand for them all.
std::vector<std::size_t> mixedOrder(const Pack& pack, std::span<const Member> opponents) {
    std::map<std::optional<Element>, std::vector<std::size_t>> byElement;
    for (std::size_t index = 0; index < opponents.size(); ++index)
        byElement[pack.creatures[opponents[index].creature].element].push_back(index);
    std::vector<std::pair<double, std::size_t>> spread;
    for (const auto& [element, indices] : byElement) {
        double rank = 0.5;
        for (const std::size_t index : indices)
            spread.emplace_back(rank++ / static_cast<double>(indices.size()), index);
    }
    std::ranges::sort(spread);
    std::vector<std::size_t> order(spread.size());
    std::ranges::transform(spread, order.begin(), &std::pair<double, std::size_t>::second);
    return order;
}

} // namespace

std::vector<Rated> firstDistinct(const Pack& pack, std::span<const Rated> ranked, std::size_t count) {
    std::vector<Rated> kept;
    std::unordered_set<std::uint64_t> keys;
    for (const Rated& rated : ranked) {
        if (kept.size() < count && keys.insert(Duellist(pack, rated.member).key).second)
            kept.push_back(rated);
    }
    return kept;
}

Audition::Audition(Duels& duels, std::span<const Member> teammates, std::span<const Member> opponents,
                   Yardstick yardstick)
    : duels_(duels), yardstick_(yardstick) {
    const DuelTable table = duels.table(teammates, opponents);
    for (const std::size_t index : mixedOrder(*duels.pack(), opponents)) {
        opponents_.push_back({Duellist(*duels.pack(), opponents[index]), table.column(index)});
        opponents_.back().answers.emplace_back();
    }
}

double Audition::scoreWith(const Member& candidate) {
    Record* const record = &recordOf(candidate);
    meet({&record, 1}, opponents_.size());
    return record->score();
}

std::vector<Rated> Audition::finalists(std::span<const Member> candidates, std::size_t keep) {
    std::vector<Record*> entries;
    std::vector<Record*> running;
    std::unordered_set<const Record*> entered;
    for (const Member& candidate : candidates) {
        entries.push_back(&recordOf(candidate));
        if (entered.insert(entries.back()).second)
            running.push_back(entries.back());
    }
    // A round that would leave only a few opponents unmet is not worth its risk.
    for (std::size_t met = firstRound; met + met / 2 <= opponents_.size(); met *= 2) {
        meet(running, met);
        std::ranges::sort(running, std::greater(), [&](const Record* record) {
            return std::pair(record->totals[met], record->duellist.key);
        });
        running.resize(std::min(running.size(), std::max(keep, running.size() / oneSurvivorIn)));
    }
    meet(running, opponents_.size());

    std::multimap<double, const Member*, std::greater<>> ranking;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index]->totals.size() > opponents_.size())
            ranking.emplace(entries[index]->score(), &candidates[index]);
    }
    std::vector<Rated> rated;
    for (const auto& [score, member] : ranking)
        rated.push_back({*member, score});
    return rated;
}

double Audition::Record::score() const {
    return totals.back() / static_cast<double>(std::max<std::size_t>(totals.size() - 1, 1));
}

Audition::Record& Audition::recordOf(const Member& candidate) {
    const Duellist duellist(*duels_.pack(), candidate);
    return records_.try_emplace(duellist.key, Record{duellist}).first->second;
}

void Audition::meet(std::span<Record* const> records, std::size_t opponents) {
    std::vector<Duels::Pair> pairs;
    for (const Record* record : records) {
        for (std::size_t next = record->totals.size() - 1; next < opponents; ++next)
            pairs.emplace_back(&record->duellist, &opponents_[next].duellist);
    }
    const std::vector<double> values = duels_.values(pairs);
    duelsSeen_ += values.size();
    auto value = values.begin();
    for (Record* record : records) {
        for (std::size_t next = record->totals.size() - 1; next < opponents; ++next) {
            std::vector<double>& answers = opponents_[next].answers;
            answers.back() = *value++;
            record->totals.push_back(record->totals.back() + yardstick_(answers));
        }
    }
}

} // namespace tensai
