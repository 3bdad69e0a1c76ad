#include "calc/balance/popularity.h"

#include "model/members.h"

#include <map>

namespace tensai {

std::vector<Popularity> popularityAmong(const Pack& pack, std::span<const Member> members) {
    std::map<const Entry*, int> taken;
    std::map<const Entry*, int> learners;
    for (const Member& member : members) {
        ++taken[pack.signs.find(member.build.sign)];
        ++taken[pack.weapons.find(member.build.weapon)];
        ++taken[pack.trinkets.find(member.build.trinket)];
        for (const MoveId move : learnableMoves(pack, pack.creatures[member.creature])) {
            ++learners[&pack.moves[move]];
            taken[&pack.moves[move]] += static_cast<int>(std::ranges::count(member.build.moves, move));
        }
    }
    std::vector<Popularity> all;
    const auto add = [&]<class Item>(const Catalog<Item>& items) {
        const auto first = std::ssize(all);
        for (const Item& item : items) {
            const int offered =
                Item::list == ListKind::Moves ? learners[&item] : static_cast<int>(members.size());
            if (!item.retired)
                all.push_back({Item::list, item.name, taken[&item], offered});
        }
        std::ranges::stable_sort(all.begin() + first, all.end(), std::greater(), &Popularity::share);
    };
    add(pack.signs);
    add(pack.weapons);
    add(pack.trinkets);
    add(pack.moves);
    return all;
}

} // namespace tensai
