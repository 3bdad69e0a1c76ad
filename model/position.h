#pragma once

#include "model/pack.h"

#include <span>

namespace tensai {

/// Everything about a member that a battle changes, apart from its items.
struct Condition {
    int hp = 0;
    EnumMap<Essence, int> bars;
    EnumMap<Status, int> statuses; ///< Each status's number; 0 when absent.
    Stats stages;
    int decoy = 0; ///< The decoy's HP.
    std::optional<Slot> locked;

    bool fainted() const { return hp == 0; }
    bool operator==(const Condition&) const = default;
};

struct Combatant {
    Member member;
    Condition condition;

    bool operator==(const Combatant&) const = default;
};

/// One side of a position: one to six members.
struct Party {
    std::vector<Combatant> members;
    Place active = 0;

    const Combatant& onField() const { return members[active]; }
    Combatant& onField() { return members[active]; }
    bool operator==(const Party&) const = default;
};

/// A moment between two turns. It is a what-if, so its members need not be legal.
using Position = PerSide<Party>;

/// Full HP and bars, and nothing else.
Condition freshCondition(const Pack& pack, const Member& member);

Party freshParty(const Pack& pack, std::span<const Member> members);

/// What is left of a condition once its creature has left the field.
Condition benched(const Condition& condition);

Position mirrored(Position position);

} // namespace tensai
