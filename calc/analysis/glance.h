#pragma once

#include "model/pack.h"

#include <span>

// A team's strengths and gaps on the two wheels, before any opponent is known. Each member is judged under
// its own reversal, as when it is on the field against a creature that has none.
namespace tensai {

using PlaceList = std::vector<Place>;

struct ElementGlance {
    PlaceList weak;      ///< Take more than full damage from it.
    PlaceList resisting; ///< Take less, or are healed by it.
    PlaceList covering;  ///< Have an attack that is strong against it.

    bool threatens() const { return weak.size() > resisting.size(); }
};

struct ActionGlance {
    PlaceList attacking; ///< Have an attack of this type.
    PlaceList halving;   ///< Their best guard against it, from an attack or a stance, halves it.
    PlaceList negating;  ///< That guard negates it.

    bool isAnswered() const { return !halving.empty() || !negating.empty(); }
};

struct EssenceGlance {
    int moves = 0;     ///< Moves and weapons that cost something from this bar.
    PlaceList relying; ///< Draw on this bar alone.
};

struct Runner {
    Place place = 0;
    int speed = 0;
};

struct Glance {
    EnumMap<Element, ElementGlance> elements;
    EnumMap<Action, ActionGlance> actions;
    EnumMap<Essence, EssenceGlance> essences;
    std::vector<Runner> speedOrder; ///< Fastest first.

    /// The elements to which more members are weak than resist.
    std::vector<Element> threats() const;
    std::vector<Element> covered() const;
    std::vector<Element> uncovered() const;
    std::vector<Action> answered() const;
    std::vector<Action> unanswered() const;
};

Glance glanceAt(const Pack& pack, std::span<const Member> members);

} // namespace tensai
