#include "calc/preview/editing.h"

#include "model/members.h"

namespace tensai {
namespace {

Condition withinLimits(const Pack& pack, const Member& member, Condition condition, bool onField) {
    const int fullHp = maxHp(pack, member);
    condition.hp = std::clamp(condition.hp, 0, fullHp);
    condition.decoy = std::clamp(condition.decoy, 0, fullHp);
    for (int& bar : condition.bars)
        bar = std::clamp(bar, 0, pack.rules().essenceCap);
    for (const Status status : every<Status>)
        condition.statuses[status] = std::clamp(condition.statuses[status], 0, maxStatusNumber(status));
    for (int& stage : condition.stages)
        stage = std::clamp(stage, -maxStage, maxStage);
    condition.stages[Stat::Hp] = 0;
    // A lock outlasts a weapon that is used up or traded away, but a move cannot go missing.
    if (condition.locked && *condition.locked != Slot::Weapon &&
        techniqueIn(pack, member.build, *condition.locked) == nullptr)
        condition.locked.reset();
    return onField && !condition.fainted() ? condition : benched(condition);
}

/// `condition` with whatever was full under `before` made as full as under `after`.
Condition keptFull(Condition condition, const Condition& before, const Condition& after) {
    if (condition.hp == before.hp)
        condition.hp = after.hp;
    for (const Essence essence : every<Essence>) {
        if (condition.bars[essence] == before.bars[essence])
            condition.bars[essence] = after.bars[essence];
    }
    return condition;
}

Build withKnownIds(const Pack& pack, Build build) {
    const auto keepKnown = [](const auto& catalog, auto& id) {
        if (catalog.find(id) == nullptr)
            id.reset();
    };
    keepKnown(pack.signs, build.sign);
    keepKnown(pack.signs, build.innerSign);
    keepKnown(pack.weapons, build.weapon);
    keepKnown(pack.trinkets, build.trinket);
    build.moves.removeIf([&](MoveId id) { return pack.moves.find(id) == nullptr; });
    return build;
}

} // namespace

void setCondition(const Pack& pack, Party& party, Place place, const Condition& wanted) {
    auto& [member, condition] = party.members[place];
    const bool revived = condition.fainted() && wanted.bars == condition.bars;
    condition = wanted;
    if (revived)
        condition.bars = freshCondition(pack, member).bars;
    condition = withinLimits(pack, member, condition, place == party.active);
}

void setMember(const Pack& pack, Party& party, Place place, const Member& member) {
    Combatant& combatant = party.members[place];
    const Condition kept =
        keptFull(combatant.condition, freshCondition(pack, combatant.member), freshCondition(pack, member));
    combatant = {member, withinLimits(pack, member, kept, place == party.active)};
}

void setActive(Party& party, Place place) {
    if (place == party.active)
        return;
    party.onField().condition = benched(party.onField().condition);
    party.active = place;
}

void addMember(const Pack& pack, Party& party, const Member& member) {
    party.members.push_back({member, freshCondition(pack, member)});
    setActive(party, static_cast<Place>(party.members.size() - 1));
}

void removeMember(Party& party, Place place) {
    party.members.erase(party.members.begin() + place);
    if (party.active > place || party.active == party.members.size())
        --party.active;
}

std::vector<Member> membersOf(const Party& party) {
    std::vector<Member> members(party.members.size());
    std::ranges::transform(party.members, members.begin(), &Combatant::member);
    return members;
}

std::optional<Party> refitted(const Pack& from, const Pack& to, const Party& party) {
    Party fitted;
    for (const Combatant& old : party.members) {
        if (to.creatures.find(old.member.creature) == nullptr)
            continue;
        const bool onField = &old == &party.onField();
        if (onField)
            fitted.active = static_cast<Place>(fitted.members.size());
        Member member = old.member;
        member.build = withKnownIds(to, member.build);
        const Condition kept =
            keptFull(old.condition, freshCondition(from, old.member), freshCondition(to, member));
        fitted.members.push_back({member, withinLimits(to, member, kept, onField)});
    }
    return fitted.members.empty() ? std::nullopt : std::optional(fitted);
}

} // namespace tensai
