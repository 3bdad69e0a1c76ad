#include "calc/analysis/breakpoints.h"

#include "calc/analysis/build_space.h"
#include "calc/analysis/duellist.h"
#include "calc/analysis/hits.h"
#include "calc/rules/damage.h"
#include "model/error.h"
#include "model/members.h"
#include "model/text.h"

#include <algorithm>

namespace tensai {
namespace {

using Goal = Breakpoint::Goal;

Side attackerFor(Goal goal) {
    return goal == Goal::KnockOut ? Side::First : Side::Second;
}

Setup woundedDuel(const Pack& pack, const Member& member, const Member& opponent, PerSide<int> hpPercent) {
    Position position = duelPosition(pack, member, opponent);
    for (const Side side : every<Side>) {
        int& hp = position[side].onField().condition.hp;
        hp = shareOf(hp, hpPercent[side]);
    }
    return {pack, position};
}

bool meetsGoal(const Setup& setup, const Breakpoint& breakpoint, Slot slot) {
    const State& state = setup.start();
    if (breakpoint.goal == Goal::MoveFirst) {
        return statOnField(setup, state, Side::First, Stat::Speed) >
               statOnField(setup, state, Side::Second, Stat::Speed);
    }
    const std::optional<Hit> hit = hitWith(setup, state, attackerFor(breakpoint.goal), slot);
    const bool knocksOut = hit && hit->hitsToKnockOut <= breakpoint.hits;
    return knocksOut == (breakpoint.goal == Goal::KnockOut);
}

} // namespace

Breakpoints breakpointsOf(const Pack& pack, std::span<const Member> members, Place place,
                          const Member& opponent, PerSide<int> hpPercent) {
    Member member = members[place];
    const BuildSpace space(pack, member, teammatesOf(members, place));
    if (space.signs().size() * space.trinkets().size() > Breakpoints::maxOutfits) {
        throw Error(fill(
            Tr::tr("This pack has more than %1 pairs of a sign and a trinket, which is too many to try."),
            Breakpoints::maxOutfits));
    }
    Breakpoints found{space.signs(), space.trinkets(), {{Goal::MoveFirst}}};
    std::vector<Slot> usedSlots(1);
    for (const Goal goal : {Goal::KnockOut, Goal::Survive}) {
        const Build& build = (goal == Goal::KnockOut ? member : opponent).build;
        for (const Slot slot : every<Slot>) {
            const Technique* technique = techniqueIn(pack, build, slot);
            for (int hits = 1; technique != nullptr && technique->isAttack() && hits <= 2; ++hits) {
                found.list.push_back({goal, technique, hits});
                usedSlots.push_back(slot);
            }
        }
    }
    const auto forEachMet = [&](const auto& note) {
        const Setup setup = woundedDuel(pack, member, opponent, hpPercent);
        for (std::size_t index = 0; index < usedSlots.size(); ++index) {
            if (meetsGoal(setup, found.list[index], usedSlots[index]))
                note(found.list[index]);
        }
    };
    forEachMet([](Breakpoint& breakpoint) { breakpoint.metNow = true; });
    for (const std::optional<TrinketId> trinket : space.trinkets()) {
        for (const std::optional<SignId> sign : space.signs()) {
            member.build.sign = sign;
            member.build.trinket = trinket;
            forEachMet([&](Breakpoint& breakpoint) { breakpoint.outfits.push_back({sign, trinket}); });
        }
    }
    for (Breakpoint& breakpoint : found.list)
        std::ranges::sort(breakpoint.outfits);
    return found;
}

} // namespace tensai
