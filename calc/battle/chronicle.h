#pragma once

#include "calc/battle/battle.h"
#include "calc/explain/step.h"

namespace tensai {

/// What everyone has seen of an item. It goes with the item when that is traded.
enum class Exposure : std::uint8_t {
    Unseen,
    Fielded, ///< It has been on the field without giving itself away.
    Known,
};

/// What everyone has seen of one member.
struct Sighting {
    bool appeared = false; ///< It has taken the field or been traded with.
    MoveList moves;        ///< In the order in which they were first used.
    Exposure weapon{};
    Exposure trinket{};
    bool usedZodiac = false;
};

using Sightings = PerSide<PerPlace<Sighting>>;

/// One round, as everyone saw it.
struct Chapter {
    QString heading;         ///< "Turn 3".
    std::vector<Step> steps; ///< Their details give away builds; `logLine` leaves those out.
    Sightings sightings;     ///< Of the whole battle up to its end.
};

/// The log of a battle, and what it has given away. Chapter N leads to moment N, so the first is empty.
class Chronicle {
public:
    explicit Chronicle(const Battle& battle);

    /// Tells the rounds that are new. `battle` must be a later state of the same battle.
    void follow(const Battle& battle);

    const std::vector<Chapter>& chapters() const { return chapters_; }

private:
    Chapter tell(const Battle& battle, std::size_t round) const;

    PerSide<QString> marks_;
    std::vector<Chapter> chapters_{1};
};

/// "Leads", "Turn 3", "After turn 3": what the round that is chosen at a moment is called.
QString roundTitle(const Moment& moment);

} // namespace tensai
