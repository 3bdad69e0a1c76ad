#include "tests/support/small_packs.h"

#include "model/members.h"

#include <algorithm>

namespace tensai::test {
namespace {

template <class Item>
void retireAllBut(Random& random, std::vector<Item>& items, int kept) {
    int left = static_cast<int>(items.size());
    for (Item& item : items) {
        item.retired = random.bounded(left--) >= kept;
        kept -= item.retired ? 0 : 1;
    }
}

template <class Item, class Id>
void multiplyBy(std::vector<Member>& members, const Catalog<Item>& catalog,
                std::optional<Id> Build::* field) {
    const std::vector<Member> without = members;
    for (const Item& item : catalog) {
        for (Member member : item.retired ? std::vector<Member>() : without) {
            member.build.*field = item.id;
            members.push_back(member);
        }
    }
}

} // namespace

SmallCase randomSmallCase(Random& random, const Pack& whole) {
    constexpr std::size_t poolSize = 4;
    const std::vector<Member> ours = randomLegalTeam(random, whole).members;
    const std::vector<Member> theirs = randomLegalTeam(random, whole).members;
    PackData data = whole.data();
    retireAllBut(random, data.signs, 3);
    retireAllBut(random, data.weapons, 3);
    retireAllBut(random, data.trinkets, 3);
    Creature& creature = *std::ranges::find(data.creatures, ours.front().creature, &Creature::id);
    while (creature.pool.size() > poolSize) {
        if (const MoveId move = pickFrom(random, creature.pool); move != creature.signature)
            std::erase(creature.pool, move);
    }
    return {std::make_shared<const Pack>(std::move(data)),
            ours.front(),
            {ours.begin() + 1, ours.begin() + 1 + random.bounded(3)},
            {theirs.begin(), theirs.begin() + 3}};
}

std::vector<Member> everyBuild(const Pack& pack, CreatureId creature) {
    const std::vector<MoveId> moves = learnableMoves(pack, pack.creatures[creature]);
    std::vector<Member> members;
    for (std::size_t first = 0; first < moves.size(); ++first) {
        for (std::size_t second = first + 1; second < moves.size(); ++second) {
            for (std::size_t third = second + 1; third < moves.size(); ++third)
                members.push_back({creature, {.moves = {moves[first], moves[second], moves[third]}}});
        }
    }
    multiplyBy(members, pack.signs, &Build::sign);
    multiplyBy(members, pack.signs, &Build::innerSign);
    std::erase_if(members, [&](const Member& member) {
        const Build& build = member.build;
        const bool innerCounts =
            pack.rules().innerSigns && build.innerSign != build.sign &&
            std::ranges::any_of(build.moves, [&](MoveId move) { return pack.moves[move].zodiac; });
        return !build.sign || (build.innerSign && !innerCounts);
    });
    multiplyBy(members, pack.weapons, &Build::weapon);
    multiplyBy(members, pack.trinkets, &Build::trinket);
    return members;
}

PackPtr multipliedPack(const Pack& pack, int times) {
    Random random(times);
    PackData data = pack.data();
    int id = 1024;
    for (int copy = 2; copy <= times; ++copy) {
        for (Creature creature : pack.creatures) {
            creature.id = static_cast<CreatureId>(id++);
            creature.name += ' ' + QString::number(copy);
            for (int& stat : creature.stats)
                stat = stat * random.bounded(85, 116) / 100;
            data.creatures.push_back(creature);
        }
    }
    return std::make_shared<const Pack>(std::move(data));
}

} // namespace tensai::test
