#pragma once

#include "calc/arena/geometry.h"

#include <variant>
#include <vector>

namespace tensai::arena {

inline constexpr std::size_t maxWaypoints = 8;
inline constexpr int maxAimOffset = 3 * metre;

enum class OrderKind : std::uint8_t { Attack, Rest, Walk, Hold, Stance, Auto };

/// Only the fields of its kind mean anything.
struct Order {
    OrderKind kind{};
    std::optional<UnitId> unit; ///< None one on one, where it is for the fighter that is out.
    std::optional<Slot> slot;   ///< On the field, none leaves the choice to the unit.
    UnitId target{};
    std::optional<Compass> from;
    std::optional<Spacing> spacing;
    std::optional<Point> offset;  ///< Of an area attack from its target.
    std::vector<Point> waypoints; ///< Of a walk, or on the way to an attack.
    Stance stance{};

    bool operator==(const Order&) const = default;
};

/// Ends a pause. The computer decides for whoever still lacks an order.
struct Go {
    std::optional<int> steps; ///< After which the player means to pause again.

    bool operator==(const Go&) const = default;
};

using Answer = std::variant<Order, Go>;

} // namespace tensai::arena
