#include "model/advice/adviser.h"
#include "model/members.h"
#include "model/text.h"

namespace tensai::advice {
namespace {

template <class Predicate>
bool poolHas(const Pack& pack, const Creature& creature, Predicate&& matches) {
    return std::ranges::any_of(creature.pool,
                               [&](MoveId id) { return !pack.moves[id].retired && matches(pack.moves[id]); });
}

/// The bar whose attacks in the pool add up to more damage; none if they are level.
std::optional<Essence> mainEssenceOf(const Pack& pack, const Creature& creature) {
    qint64 eidosLead = 0;
    for (const MoveId id : creature.pool) {
        const Move& move = pack.moves[id];
        if (move.essence && !move.retired && move.action != Action::Defensive)
            eidosLead +=
                qint64{move.power} * (move.essence == Essence::Eidos ? creature.stats[Stat::EidosAttack]
                                                                     : -creature.stats[Stat::AetherAttack]);
    }
    if (eidosLead == 0)
        return std::nullopt;
    return eidosLead > 0 ? Essence::Eidos : Essence::Aether;
}

void onPool(const Pack& pack, const Creature& creature, const PackLocation& pool, Findings& findings) {
    QStringList foreign;
    for (const MoveId id : creature.pool) {
        if (const Move& move = pack.moves[id];
            !move.zodiac && !move.retired && move.element != creature.element)
            foreign << move.name;
    }
    if (!foreign.isEmpty())
        findings.push_back(
            {pool, fill(Tr::tr("A creature’s moves should all be of its own element, unlike %1."),
                        listed(foreign))});
    const auto main = mainEssenceOf(pack, creature);
    const auto isUtility = [&](const Move& move) {
        return move.action == Action::Defensive && inflicts(move) && move.essence != main;
    };
    if (main && !poolHas(pack, creature, isUtility))
        findings.push_back({pool, fill(Tr::tr("Its main attacks use %1, so it should have a Defensive move "
                                              "on the %2 bar that gives a status."),
                                       labelOf(*main), labelOf(otherEssence(*main)))});
}

void onBuild(const Pack& pack, const Creature& creature, const PackLocation& build, Findings& findings) {
    for (const MoveId id : creature.build.moves) {
        const Move& move = pack.moves[id];
        if (!move.zodiac && std::ranges::find(creature.pool, id) == creature.pool.end())
            findings.push_back({build.at("moves"),
                                fill(Tr::tr("%1 is not in its pool, so its ready-made build is not legal."),
                                     quoted(move.name))});
    }
    const auto checkInPlay = [&](const char* key, const Entry* entry) {
        if (entry != nullptr && entry->retired)
            findings.push_back(
                {build.at(key),
                 fill(Tr::tr("%1 is retired, so its ready-made build is not legal."), quoted(entry->name))});
    };
    checkInPlay("sign", pack.signs.find(creature.build.sign));
    checkInPlay("inner_sign", pack.signs.find(creature.build.innerSign));
    for (const MoveId id : creature.build.moves)
        checkInPlay("moves", &pack.moves[id]);
    checkInPlay("weapon", pack.weapons.find(creature.build.weapon));
    checkInPlay("trinket", pack.trinkets.find(creature.build.trinket));
}

bool pairsUnstableWithPriority(const Pack& pack, const Creature& creature) {
    return poolHas(pack, creature,
                   [](const Move& move) { return move.priority < 0 && inflicts(move, Status::Unstable); }) &&
           poolHas(pack, creature, [](const Move& move) { return move.priority > 0; });
}

} // namespace

void onCreatures(const Pack& pack, Findings& findings) {
    const PackLocation list{ListKind::Creatures};
    if (const auto count = countInPlay(pack.creatures, [](const Creature&) { return true; });
        count < teamSize)
        findings.push_back(
            {list, fill(Tr::tr("A team needs %1 different creatures; this pack has %2."), teamSize, count)});
    if (countInPlay(pack.creatures,
                    [&](const Creature& creature) { return pairsUnstableWithPriority(pack, creature); }) == 0)
        findings.push_back({list, Tr::tr("In the design, some creature pairs a low-priority move that makes "
                                         "unstable with a move of raised priority.")});
    forEachInPlay(pack.creatures, [&](const Creature& creature, const PackLocation& location) {
        if (const auto count = std::ssize(learnableMoves(pack, creature)); count < movesPerMember)
            findings.push_back(
                {location.at("moves"),
                 fill(Tr::tr("A member needs %1 different moves; this creature can take only %2."),
                      movesPerMember, count)});
        onPool(pack, creature, location.at("moves"), findings);
        onBuild(pack, creature, location.at("build"), findings);
    });
}

} // namespace tensai::advice
