#include "model/position.h"

#include "model/members.h"

namespace tensai {

Condition freshCondition(const Pack& pack, const Member& member) {
    Condition condition{.hp = maxHp(pack, member)};
    condition.bars.items.fill(pack.rules().essenceCap);
    return condition;
}

Party freshParty(const Pack& pack, std::span<const Member> members) {
    Party party;
    for (const Member& member : members)
        party.members.push_back({member, freshCondition(pack, member)});
    return party;
}

Condition benched(const Condition& condition) {
    if (condition.fainted())
        return {};
    Condition kept{.hp = condition.hp, .bars = condition.bars};
    for (const Status status : every<Status>) {
        if (lingersOnBench(status))
            kept.statuses[status] = condition.statuses[status];
    }
    kept.statuses[Status::Poisoned] = std::min(kept.statuses[Status::Poisoned], 1);
    return kept;
}

Position mirrored(Position position) {
    std::swap(position[Side::First], position[Side::Second]);
    return position;
}

} // namespace tensai
