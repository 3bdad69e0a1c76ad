#include "tests/support/random_teams.h"

#include "model/members.h"

namespace tensai::test {
namespace {

bool oneIn(Random& random, int count) {
    return random.bounded(count) == 0;
}

template <class Item>
std::optional<typename Catalog<Item>::Id> anyOrNone(Random& random, const Catalog<Item>& catalog) {
    if (catalog.size() == 0 || oneIn(random, 4))
        return std::nullopt;
    return pickFrom(random, catalog).id;
}

template <class Item>
std::vector<typename Catalog<Item>::Id> legalIds(const Catalog<Item>& catalog) {
    std::vector<typename Catalog<Item>::Id> ids;
    for (const Item& item : catalog) {
        if (!item.retired)
            ids.push_back(item.id);
    }
    return ids;
}

template <class Id>
std::optional<Id> draw(Random& random, std::vector<Id>& ids, bool putBack = false) {
    if (ids.empty())
        return std::nullopt;
    const Id id = pickFrom(random, ids);
    if (!putBack)
        std::erase(ids, id);
    return id;
}

Condition randomCondition(Random& random, const Pack& pack, const Member& member) {
    Condition condition = freshCondition(pack, member);
    const int fullHp = condition.hp;
    if (oneIn(random, 10))
        return {};
    if (!oneIn(random, 3))
        condition.hp = 1 + random.bounded(fullHp);
    for (int& bar : condition.bars)
        bar = oneIn(random, 2) ? bar : random.bounded(bar + 1);
    for (const Status status : every<Status>)
        condition.statuses[status] = oneIn(random, 8) ? 1 + random.bounded(maxStatusNumber(status)) : 0;
    for (const Stat stat : every<Stat>)
        condition.stages[stat] =
            stat != Stat::Hp && oneIn(random, 5) ? random.bounded(-maxStage, maxStage + 1) : 0;
    if (oneIn(random, 8))
        condition.decoy = 1 + random.bounded(fullHp);
    if (const Slot slot = pickFrom(random, every<Slot>);
        oneIn(random, 8) && techniqueIn(pack, member.build, slot))
        condition.locked = slot;
    return condition;
}

} // namespace

Team randomLegalTeam(Random& random, const Pack& pack) {
    auto creatures = legalIds(pack.creatures);
    auto signs = legalIds(pack.signs);
    auto weapons = legalIds(pack.weapons);
    auto trinkets = legalIds(pack.trinkets);
    Team team;
    while (team.members.size() < teamSize && !creatures.empty()) {
        Member member{*draw(random, creatures)};
        Build& build = member.build;
        build.sign = draw(random, signs, true);
        if (pack.rules().innerSigns && oneIn(random, 3))
            build.innerSign = draw(random, signs, true);
        auto moves = learnableMoves(pack, pack.creatures[member.creature]);
        while (build.moves.size() < movesPerMember && !moves.empty())
            build.moves.push_back(*draw(random, moves));
        build.weapon = draw(random, weapons, pack.rules().repeatItems);
        build.trinket = draw(random, trinkets, pack.rules().repeatItems);
        team.members.push_back(std::move(member));
    }
    return team;
}

Member randomMember(Random& random, const Pack& pack) {
    Member member{pickFrom(random, pack.creatures).id};
    Build& build = member.build;
    build.sign = anyOrNone(random, pack.signs);
    build.innerSign = oneIn(random, 3) ? anyOrNone(random, pack.signs) : std::nullopt;
    for (int slot = 0; slot < movesPerMember; ++slot) {
        const Move* move = pack.moves.find(anyOrNone(random, pack.moves));
        if (move != nullptr && affinityOf(pack, build, *move) &&
            std::ranges::count(build.moves, move->id) == 0)
            build.moves.push_back(move->id);
    }
    build.weapon = anyOrNone(random, pack.weapons);
    if (build.weapon && !affinityOf(pack, build, pack.weapons[*build.weapon]))
        build.weapon.reset();
    build.trinket = anyOrNone(random, pack.trinkets);
    return member;
}

Team randomTeam(Random& random, const Pack& pack) {
    Team team;
    team.members.resize(random.bounded(teamSize + 1));
    for (Member& member : team.members)
        member = randomMember(random, pack);
    return team;
}

Position randomPosition(Random& random, const Pack& pack, int mostMembers) {
    Position position;
    for (Party& party : position) {
        const int size = 1 + random.bounded(mostMembers);
        party.active = random.bounded(size);
        for (int place = 0; place < size; ++place) {
            const Member member = randomMember(random, pack);
            const Condition condition = randomCondition(random, pack, member);
            party.members.push_back({member, place == party.active ? condition : benched(condition)});
        }
    }
    // Nothing holds a creature whose opponent has fainted.
    for (const Side side : every<Side>) {
        if (position[opponentOf(side)].onField().condition.fainted())
            position[side].onField().condition.statuses[Status::Grappled] = 0;
    }
    return position;
}

} // namespace tensai::test
