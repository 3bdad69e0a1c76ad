#include "calc/arena/field/field.h"

namespace tensai::arena {

/// A stage says where. Two teams face each other in two ranks, a little out of line.
Point Field::startOf(UnitId unit) {
    const std::size_t place = indexOf(unit) % teamSize;
    if (const std::optional<Stage>& stage = cast().matchup().stage)
        return sideOf(unit) == playerSide ? stage->party[place] : stage->enemies[place].at;
    constexpr std::array<Point, teamSize> ranks{
        {{600, 700}, {600, 350}, {600, 1050}, {300, 700}, {300, 350}, {300, 1050}}};
    constexpr int sway = 40;
    const Point spot =
        ranks[place] + Point{dice().below(2 * sway + 1) - sway, dice().below(2 * sway + 1) - sway};
    return sideOf(unit) == playerSide ? spot : Point{fieldSize.x - spot.x, spot.y};
}

bool Field::takePosition(UnitId unit) {
    Body& body = bodies_[unit];
    const bool obeys = body.order && !isTaunted(unit);
    if (obeys && !body.order->waypoints.empty()) {
        std::vector<Point>& waypoints = body.order->waypoints;
        if (walk(unit, waypoints.front()))
            waypoints.erase(waypoints.begin());
        return false;
    }
    if (!body.victim)
        return false;
    if (obeys && body.order->from) {
        circle(unit, *body.victim);
        return false;
    }
    face(unit, *body.victim);
    const Point goal = bodies_[*body.victim].at;
    if (plansSupport(unit) || isWithin(body.at, goal, body.reach))
        return true;
    if (!obeys || !body.isOrderedTo(OrderKind::Hold))
        walk(unit, goal);
    return false;
}

/// One stride. Returns whether that got it there.
bool Field::walk(UnitId unit, Point goal) {
    Body& body = bodies_[unit];
    const int stride = strideAt(stat(unit, Stat::Speed), cast().typicalSpeed()) / (body.blocking ? 2 : 1);
    const Point end = heldOnField(goal);
    const Point way = end - body.at;
    if (way != Point{})
        body.facing = way;
    const bool arrives = isWithin(body.at, end, stride);
    body.at = arrives ? end : body.at + withLength(way, stride);
    return arrives;
}

/// Goes round the target to the ordered side, from one compass point to the next.
void Field::circle(UnitId unit, UnitId target) {
    constexpr std::size_t points = enumSize<Compass>;
    std::optional<Compass>& wanted = bodies_[unit].order->from;
    const Point centre = body(target).at;
    const std::size_t here = indexOf(bearingOf(body(unit).at - centre));
    const std::size_t clockwise = (indexOf(*wanted) + points - here) % points;
    const std::size_t turn = clockwise <= points / 2 ? 1 : points - 1;
    const auto next = static_cast<Compass>((here + (clockwise == 0 ? 0 : turn)) % points);
    // At the field's edge, the nearest spot to the one ordered has to do.
    if (walk(unit, centre + toward(next, meleeReach - 10)))
        wanted.reset();
}

/// Units that crowd each other ease apart, more slowly than anyone walks, so that nobody is walled in.
void Field::separate() {
    constexpr int shove = 7;
    const std::span<const UnitId> units = cast().units();
    PerUnit<Point> shoves;
    for (std::size_t index = 0; index < units.size(); ++index) {
        const UnitId unit = units[index];
        for (const UnitId other : units.first(stands(unit) ? index : 0)) {
            if (!stands(other) || !isWithin(body(unit).at, body(other).at, elbowRoom))
                continue;
            const Point way = body(unit).at - body(other).at;
            const Point apart = way == Point{} ? Point{0, shove} : withLength(way, shove);
            shoves[unit] = shoves[unit] + apart;
            shoves[other] = shoves[other] - apart;
        }
    }
    for (const UnitId unit : units)
        bodies_[unit].at = heldOnField(body(unit).at + shoves[unit]);
}

} // namespace tensai::arena
