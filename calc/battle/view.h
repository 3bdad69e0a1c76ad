#pragma once

#include "calc/battle/chronicle.h"

// A battle as one onlooker knows it. Whatever is made from a view alone cannot give anything away.
namespace tensai {

struct SeenMember {
    Member member; ///< With only the known parts of its build.
    Condition condition;
    int maxHp = 0;
    bool wholeBuild = false;
    Exposure weapon{};
    Exposure trinket{};

    bool operator==(const SeenMember&) const = default;
};

struct SeenParty {
    std::vector<std::optional<SeenMember>> members; ///< None for one that has not appeared.
    std::optional<Place> active;                    ///< None before the leads are out.

    const SeenMember* onField() const { return active ? &*members[*active] : nullptr; }
    bool operator==(const SeenParty&) const = default;
};

struct BattleView {
    PackPtr pack;
    PerSide<SeenParty> parties;
    Reversal reversal;

    bool operator==(const BattleView&) const = default;
};

/// What `onlooker` knows at a moment; with none, what anyone may see. Both know all once there are no
/// secrets.
BattleView viewOf(const Battle& battle, const Chronicle& chronicle, std::size_t moment,
                  std::optional<Side> onlooker);

/// A seen member as a position can hold it. Without its sign its maximum HP differs, so HP keeps its share.
Combatant combatantOf(const Pack& pack, const SeenMember& seen);

/// Only what has appeared. None if a side has no such member that stands.
std::optional<Position> knownPosition(const BattleView& view);

} // namespace tensai
