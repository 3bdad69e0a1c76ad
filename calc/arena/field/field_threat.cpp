#include "calc/arena/field/field.h"
#include "calc/rules/arithmetic.h"

namespace tensai::arena {

void Field::chooseVictim(UnitId unit) {
    Body& body = bodies_[unit];
    if (isTaunted(unit)) {
        body.preferred = body.taunter;
    } else if (body.isOrderedTo(OrderKind::Attack) && stands(body.order->target)) {
        body.preferred = body.order->target;
    } else if (body.isOrderedTo(OrderKind::Hold)) {
        body.preferred = nearestOpponent(unit, rangedReach);
    } else if (body.isOrderedTo(OrderKind::Auto)) {
        if (!cast().keepsThreat())
            noticeNeighbours(unit);
        body.preferred = greatestThreat(unit);
        if (body.preferred && cast().keepsThreat()) {
            body.victim = firstOnPath(unit, *body.preferred);
            return;
        }
    } else {
        body.preferred.reset();
    }
    body.victim = body.preferred;
}

/// Of equal threats the nearest, though it takes a clear gain to leave the one that it has.
std::optional<UnitId> Field::greatestThreat(UnitId unit) const {
    const Body& own = body(unit);
    std::optional<UnitId> greatest;
    std::pair<int, std::int64_t> best;
    for (const UnitId other : cast().opponentsOf(unit)) {
        if (!stands(other) || own.threat[other] < 0)
            continue;
        const Point way = body(other).at - own.at;
        const std::pair merit(own.threat[other], -dot(way, way) / (other == own.preferred ? 2 : 1));
        if (!greatest || merit > best) {
            greatest = other;
            best = merit;
        }
    }
    return greatest;
}

UnitId Field::firstOnPath(UnitId unit, UnitId goal) const {
    const Point path = body(goal).at - body(unit).at;
    const std::int64_t whole = dot(path, path);
    UnitId first = goal;
    std::int64_t earliest = whole;
    for (const UnitId other : cast().opponentsOf(unit)) {
        const Point way = body(other).at - body(unit).at;
        const std::int64_t along = dot(path, way);
        const std::int64_t aside = cross(path, way);
        if (stands(other) && along > 0 && along < earliest &&
            aside * aside <= whole * pathHalfWidth * pathHalfWidth) {
            first = other;
            earliest = along;
        }
    }
    return first;
}

/// Without threat, a waiting enemy joins in once anyone comes near.
void Field::noticeNeighbours(UnitId unit) {
    Body& body = bodies_[unit];
    if (body.leastThreat < 0 && nearestOpponent(unit, rangedReach + metre)) {
        body.leastThreat = 0;
        body.threat = {};
    }
}

void Field::raiseThreat(UnitId user, int dealt) {
    if (!cast().keepsThreat())
        return;
    const int caused = scaled(dealt, threatPercentOf(cast()[user].skills[body(user).slot]));
    for (const UnitId keeper : cast().opponentsOf(user)) {
        int& threat = bodies_[keeper].threat[user];
        if (const int percent = threatPercentAt(lengthOf(body(keeper).at - body(user).at)); percent > 0)
            threat = std::min(threat + shareOf(caused, percent), maxDamage);
    }
}

/// By a quarter of the keeper's maximum HP, since threat is counted in HP.
void Field::lowerThreat(UnitId keeper, UnitId user) {
    Body& body = bodies_[keeper];
    body.threat[user] =
        std::max(body.threat[user] - shareOf(cast()[keeper].kit.maxHp(), 25), body.leastThreat);
}

void Field::feel(const Impact& impact, UnitId user, UnitId target) {
    if (impact.kind == ImpactKind::Mark && impact.mark == Mark::Taunt)
        bodies_[target].taunter = user;
    if (impact.kind == ImpactKind::Sap)
        lowerThreat(target, user);
    if (impact.kind == ImpactKind::Fade) {
        for (const UnitId keeper : cast().opponentsOf(user))
            lowerThreat(keeper, user);
        report({EventKind::ShedThreat, user});
    }
}

} // namespace tensai::arena
