#include "calc/balance/schedule.h"

#include "calc/analysis/duellist.h"
#include "calc/dice.h"
#include "calc/rules/commands.h"
#include "calc/rules/damage.h"

namespace tensai {
namespace {

/// `std::shuffle` differs from one standard library to the next.
template <class Item>
void shuffleWith(Dice& dice, std::vector<Item>& items) {
    for (auto left = static_cast<int>(items.size()); left > 1; --left)
        std::swap(items[left - 1], items[dice.below(left)]);
}

using Arranger = std::function<std::optional<Position>(const Member&, const Member&)>;

std::vector<Position> scheduleOf(std::span<const Member> roster, int count, const Arranger& arrange) {
    std::vector<std::pair<const Member*, const Member*>> pairs;
    for (std::size_t second = 1; second < roster.size(); ++second) {
        for (const Member& first : roster.first(second))
            pairs.emplace_back(&first, &roster[second]);
    }
    Dice dice(0);
    shuffleWith(dice, pairs);
    std::vector<Position> starts;
    for (const auto& [first, second] : pairs) {
        if (std::ssize(starts) == count)
            break;
        if (auto start = arrange(*first, *second))
            starts.push_back(std::move(*start));
    }
    for (std::size_t again = 0; !starts.empty() && std::ssize(starts) < count; ++again)
        starts.push_back(starts[again]);
    return starts;
}

std::optional<Position> coveredDuel(const Pack& pack, Member underdog, const Member& favourite) {
    const Kit own = kitOf(pack, underdog);
    const Kit theirs = kitOf(pack, favourite);
    const bool reversed = (own.reversal ^ theirs.reversal).elements;
    if (elementEdge(theirs.element, own.element, reversed) != ElementEdge::Strong)
        return std::nullopt;
    const Setup setup(pack, duelPosition(pack, underdog, favourite));
    const auto coveringHit = [&](const Weapon* weapon) {
        if (weapon == nullptr || weapon->retired || !weapon->isAttack())
            return 0;
        const ReadyMove move = readyMove(pack, underdog.build, weapon);
        if (elementEdge(move.element, theirs.element, reversed) != ElementEdge::Strong ||
            absorbs(theirs, move) || !canPay(setup.start()[Side::First], move))
            return 0;
        return damageOf(setup, setup.start(), Side::First, move, std::nullopt).amount;
    };
    if (coveringHit(pack.weapons.find(underdog.build.weapon)) > 0)
        return duelPosition(pack, underdog, favourite);
    const auto hardest = std::ranges::max_element(pack.weapons, {},
                                                  [&](const Weapon& weapon) { return coveringHit(&weapon); });
    if (hardest == pack.weapons.end() || coveringHit(&*hardest) == 0)
        return std::nullopt;
    underdog.build.weapon = hardest->id;
    return duelPosition(pack, underdog, favourite);
}

} // namespace

std::vector<Position> duelSchedule(const Pack& pack, std::span<const Member> roster, int count) {
    return scheduleOf(roster, count, [&](const Member& first, const Member& second) {
        return duelPosition(pack, first, second);
    });
}

std::vector<Position> underdogSchedule(const Pack& pack, std::span<const Member> roster, int count) {
    return scheduleOf(roster, count, [&](const Member& one, const Member& other) {
        const auto start = coveredDuel(pack, one, other);
        return start ? start : coveredDuel(pack, other, one);
    });
}

std::vector<Position> teamSchedule(const Pack& pack, std::span<const Member> roster, int count) {
    if (std::ssize(roster) < teamSize)
        return {};
    std::vector members(roster.begin(), roster.end());
    Dice dice(0);
    std::vector<Position> starts(count);
    for (Position& start : starts) {
        for (Party& party : start) {
            shuffleWith(dice, members);
            party = freshParty(pack, std::span(members).first(teamSize));
        }
    }
    return starts;
}

} // namespace tensai
