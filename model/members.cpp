#include "model/members.h"

#include <algorithm>

namespace tensai {

QString displayName(const Pack& pack, const Member& member) {
    return member.nickname.isEmpty() ? pack.creatures[member.creature].name : member.nickname;
}

Stats statsWithSign(const Pack& pack, const Member& member) {
    Stats stats = pack.creatures[member.creature].stats;
    if (const Sign* sign = pack.signs.find(member.build.sign)) {
        for (const Stat stat : every<Stat>)
            stats[stat] = std::clamp(stats[stat] * (100 + sign->changes[stat]) / 100, 1, maxStat);
    }
    return stats;
}

int maxHp(const Pack& pack, const Member& member) {
    return statsWithSign(pack, member)[Stat::Hp];
}

const Technique* techniqueIn(const Pack& pack, const Build& build, Slot slot) {
    if (slot == Slot::Weapon)
        return pack.weapons.find(build.weapon);
    return build.moveAt(indexOf(slot)) ? &pack.moves[build.moves[indexOf(slot)]] : nullptr;
}

std::optional<Affinity> affinityOf(const Pack& pack, const Build& build, const Technique& technique) {
    if (!technique.zodiac)
        return Affinity{technique.element, *technique.essence};
    if (const Sign* sign = pack.signs.find(build.zodiacSign()))
        return Affinity{sign->element, sign->essence};
    return std::nullopt;
}

std::vector<MoveId> learnableMoves(const Pack& pack, const Creature& creature) {
    std::vector<MoveId> moves = creature.pool;
    for (const Move& move : pack.moves) {
        if (move.zodiac && std::ranges::find(moves, move.id) == moves.end())
            moves.push_back(move.id);
    }
    std::erase_if(moves, [&](MoveId id) { return pack.moves[id].retired; });
    return moves;
}

bool hasAllIds(const Pack& pack, const Member& member) {
    const auto known = [](const auto& catalog, const auto& id) { return !id || catalog.find(id) != nullptr; };
    const Build& build = member.build;
    return pack.creatures.find(member.creature) != nullptr && known(pack.signs, build.sign) &&
           known(pack.signs, build.innerSign) && known(pack.weapons, build.weapon) &&
           known(pack.trinkets, build.trinket) &&
           std::ranges::all_of(build.moves, [&](MoveId id) { return pack.moves.find(id) != nullptr; });
}

} // namespace tensai
