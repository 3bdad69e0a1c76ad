#include "calc/analysis/duellist.h"

#include "calc/dice.h"
#include "calc/rules/damage.h"
#include "model/legality.h"
#include "model/members.h"

#include <algorithm>

namespace tensai {
namespace {

class Digest {
public:
    template <class... Values>
    void add(const Values&... values) {
        ((bits_ = Dice(bits_, numberOf(values)).next()), ...);
    }

    std::uint64_t bits() const { return bits_; }

private:
    static std::uint64_t numberOf(auto value) { return static_cast<std::uint64_t>(value); }

    template <class Enum>
    static std::uint64_t numberOf(std::optional<Enum> value) {
        return value ? 1 + indexOf(*value) : 0;
    }

    std::uint64_t bits_ = 0;
};

// Effects and traits are taken apart by position, so that a field added to either cannot be forgotten here.
std::uint64_t keyOfMove(const ReadyMove& move) {
    if (move.technique == nullptr)
        return 0;
    Digest digest;
    digest.add(move.costs[Essence::Aether], move.costs[Essence::Eidos], move.element, move.action,
               move.essence, move.priority, move.power);
    for (const auto& [kind, status, stat, on, by, percent, amount] : move.technique->effects)
        digest.add(kind, status, stat, on, by, percent, amount);
    return digest.bits();
}

bool mattersInDuel(const Trait& trait, const Moveset& moves) {
    if (trait.kind != TraitKind::Boost)
        return trait.kind != TraitKind::EntryStance;
    const DamageTrait boost{trait.element, trait.action};
    return std::ranges::any_of(moves, [&](const ReadyMove& move) { return boost.matches(move); });
}

void digestTraits(Digest& digest, const TraitSet* entry, const Moveset& moves) {
    if (entry == nullptr)
        return;
    for (const Trait& trait : entry->traits) {
        const auto& [kind, element, action, stat, status, percent, amount] = trait;
        if (mattersInDuel(trait, moves))
            digest.add(kind, element, action, stat, status, percent, amount);
    }
}

Stats statsInUse(Stats stats, const Moveset& moves) {
    for (const Essence essence : every<Essence>) {
        const auto attacksWithIt = [&](const ReadyMove& move) {
            return move.action && move.essence == essence;
        };
        if (std::ranges::none_of(moves, attacksWithIt))
            stats[attackStat(essence)] = 0;
    }
    return stats;
}

} // namespace

Position duelPosition(const Pack& pack, const Member& first, const Member& second) {
    return {{freshParty(pack, {&first, 1}), freshParty(pack, {&second, 1})}};
}

std::vector<Member> rosterOf(const Pack& pack) {
    std::vector<Member> roster;
    for (const Creature& creature : pack.creatures) {
        if (!creature.retired)
            roster.push_back(readyMadeMember(pack, creature.id));
    }
    return roster;
}

Duellist::Duellist(const Pack& pack, Member whole) : member(std::move(whole)) {
    Build& build = member.build;
    std::ranges::sort(build.moves, {},
                      [&](MoveId move) { return keyOfMove(readyMove(pack, build, &pack.moves[move])); });
    Digest digest;
    const Moveset moves = movesetOf(pack, build);
    for (const ReadyMove& move : moves)
        digest.add(keyOfMove(move));
    const Creature& creature = pack.creatures[member.creature];
    digest.add(creature.element);
    for (const int stat : statsInUse(statsWithSign(pack, member), moves))
        digest.add(stat);
    digestTraits(digest, pack.passives.find(creature.passive), moves);
    digestTraits(digest, pack.trinkets.find(build.trinket), moves);
    key = digest.bits();
}

std::vector<Duellist> duellistsOf(const Pack& pack, std::span<const Member> members) {
    std::vector<Duellist> duellists;
    duellists.reserve(members.size());
    for (const Member& member : members)
        duellists.emplace_back(pack, member);
    return duellists;
}

} // namespace tensai
