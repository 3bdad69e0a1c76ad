#pragma once

#include "calc/arena/vocabulary.h"

#include <algorithm>
#include <cmath>

// Whole centimetres, so that a seed gives the same battle on every machine.
namespace tensai::arena {

inline constexpr int metre = 100;

/// A place from the field's top left corner, or the way from one place to another.
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Point&) const = default;
};

inline constexpr Point fieldSize{24 * metre, 14 * metre};
inline constexpr int unitRadius = 65;

/// Rounded down, and exact whatever the machine's floating point makes of the first guess.
inline std::int64_t wholeRoot(std::int64_t square) {
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));
    while (root * root > square)
        --root;
    while ((root + 1) * (root + 1) <= square)
        ++root;
    return root;
}

constexpr std::int64_t dot(Point one, Point other) {
    return std::int64_t{one.x} * other.x + std::int64_t{one.y} * other.y;
}

constexpr std::int64_t cross(Point one, Point other) {
    return std::int64_t{one.x} * other.y - std::int64_t{one.y} * other.x;
}

constexpr bool isWithin(Point one, Point other, int range) {
    return dot(one - other, one - other) <= std::int64_t{range} * range;
}

inline int lengthOf(Point way) {
    return static_cast<int>(wholeRoot(dot(way, way)));
}

/// The same direction at another length. No way at all stays so.
inline Point withLength(Point way, int length) {
    const int now = std::max(lengthOf(way), 1);
    return {way.x * length / now, way.y * length / now};
}

constexpr Point heldOnField(Point place) {
    return {std::clamp(place.x, unitRadius, fieldSize.x - unitRadius),
            std::clamp(place.y, unitRadius, fieldSize.y - unitRadius)};
}

inline Point toward(Compass point, int length) {
    constexpr EnumMap<Compass, Point> ways{
        {{{0, -1000}, {707, -707}, {1000, 0}, {707, 707}, {0, 1000}, {-707, 707}, {-1000, 0}, {-707, -707}}}};
    return {ways[point].x * length / 1000, ways[point].y * length / 1000};
}

inline Compass bearingOf(Point way) {
    return std::ranges::max(every<Compass>, {},
                            [way](Compass point) { return dot(way, toward(point, 1000)); });
}

inline constexpr int sightDegrees = 120;

/// Whether `way` is within half of `sightDegrees` of `facing`.
constexpr bool isInSight(Point facing, Point way) {
    const std::int64_t along = dot(facing, way);
    return along >= 0 && 4 * along * along >= dot(facing, facing) * dot(way, way);
}

} // namespace tensai::arena
