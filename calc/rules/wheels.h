#pragma once

#include "model/rules.h"
#include "model/vocabulary.h"

#include <optional>

namespace tensai {

/// How an attack's element fares against its target's.
enum class ElementEdge : std::uint8_t { Strong, Neutral, Weak };

/// Which of the two wheels run backwards.
struct Reversal {
    bool elements = false;
    bool actions = false;

    /// Two reversals of one wheel cancel out.
    constexpr Reversal operator^(Reversal other) const {
        return {elements != other.elements, actions != other.actions};
    }
    bool operator==(const Reversal&) const = default;
};

/// How many places after `from` the wheel has `to`.
template <class Wheel>
constexpr std::size_t stepsAhead(Wheel from, Wheel to, bool reversed) {
    constexpr std::size_t size = enumSize<Wheel>;
    return (reversed ? size + indexOf(from) - indexOf(to) : size + indexOf(to) - indexOf(from)) % size;
}

constexpr ElementEdge elementEdge(std::optional<Element> attack, std::optional<Element> target,
                                  bool reversed) {
    if (!attack || !target || *attack == *target)
        return ElementEdge::Neutral;
    return stepsAhead(*attack, *target, reversed) <= 3 ? ElementEdge::Strong : ElementEdge::Weak;
}

constexpr Pairing pairingOf(Action attack, std::optional<Action> guard, bool reversed) {
    constexpr std::array bySteps{Pairing::Neutral, Pairing::Strong, Pairing::Super, Pairing::Negated,
                                 Pairing::Halved};
    return guard ? bySteps[stepsAhead(attack, *guard, reversed)] : Pairing::Neutral;
}

/// Whether an attack's added effects apply.
constexpr bool isEffective(Pairing pairing) {
    return pairing <= Pairing::Neutral;
}

constexpr int percentOf(ElementEdge edge, const Rules& rules) {
    return std::array{rules.elementStrong, 100, rules.elementWeak}[indexOf(edge)];
}

constexpr int percentOf(Pairing pairing, const Rules& rules) {
    return std::array{rules.actionSuper, rules.actionStrong, 100, rules.actionHalved, 0}[indexOf(pairing)];
}

} // namespace tensai
