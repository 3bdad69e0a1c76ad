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

/// A rule of a wheel, worked out beforehand for every two of its values and for none.
template <class Wheel, class Result>
class WheelTable {
public:
    /// `bySteps` is the result by how many places ahead of the attack the target is.
    constexpr explicit WheelTable(std::array<Result, enumSize<Wheel>> bySteps) {
        results_.fill(Result::Neutral);
        for (const Wheel attack : every<Wheel>) {
            for (const Wheel target : every<Wheel>) {
                for (const bool reversed : {false, true})
                    results_[at(attack, target, reversed)] = bySteps[stepsAhead(attack, target, reversed)];
            }
        }
    }

    constexpr Result operator()(std::optional<Wheel> attack, std::optional<Wheel> target,
                                bool reversed) const {
        return results_[at(attack, target, reversed)];
    }

private:
    static constexpr std::size_t width = 8;

    static constexpr std::size_t at(std::optional<Wheel> attack, std::optional<Wheel> target, bool reversed) {
        constexpr auto none = static_cast<Wheel>(enumSize<Wheel>);
        return (indexOf(attack.value_or(none)) * width + indexOf(target.value_or(none))) * 2 +
               std::size_t{reversed};
    }

    std::array<Result, width * width * 2> results_{};
};

/// Takes the attack's element, the target's, and whether the wheel is reversed.
inline constexpr WheelTable<Element, ElementEdge>
    elementEdge({ElementEdge::Neutral, ElementEdge::Strong, ElementEdge::Strong, ElementEdge::Strong,
                 ElementEdge::Weak, ElementEdge::Weak, ElementEdge::Weak});

/// Takes the attack's action type, the guard, and whether the wheel is reversed.
inline constexpr WheelTable<Action, Pairing> pairingOf({Pairing::Neutral, Pairing::Strong, Pairing::Super,
                                                        Pairing::Negated, Pairing::Halved});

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
