#pragma once

#include "calc/arena/bout.h"
#include "calc/arena/order_text.h"
#include "model/error.h"
#include "tests/calc/rules/scenario.h"

namespace tensai::test {

inline constexpr arena::UnitId unit1 = arena::unitAt(Side::First, 0);
inline constexpr arena::UnitId unit2 = arena::unitAt(Side::First, 1);
inline constexpr arena::UnitId unitA = arena::unitAt(Side::Second, 0);
inline constexpr arena::UnitId unitB = arena::unitAt(Side::Second, 1);
inline constexpr arena::UnitId unitC = arena::unitAt(Side::Second, 2);

/// A made-up unit. On the field, its plain `strike` deals 45 to 55, winds up for 0.8 s and cools down for 2
/// s.
struct Sparrer {
    std::vector<Technique> moves{strike()};
    arena::Point at;
    int speed = 100;
    Stats stats{{1000, 100, 100, 100, 100}}; ///< But for its speed.
    EnumMap<ArenaStat, std::optional<int>> extras;
    std::optional<Technique> weapon;
    bool alert = false;
    std::optional<arena::Stance> stance;
};

/// In a pack of their own whose typical speed is 100. On the field, the second side is a stage.
arena::Matchup matchupOf(arena::System system, const std::vector<Sparrer>& mine,
                         const std::vector<Sparrer>& theirs, const Rules& rules = {});

Technique withPower(Technique technique, int power);
Effect giving(Status status, Aim on = Aim::Target);

/// The message of the `Error` that `action` throws, or nothing.
QString refusalOf(const std::function<void()>& action);

/// A bout of one kind, to give orders to and take step by step.
template <class Kind>
struct Trial {
    explicit Trial(arena::Matchup matchup, std::uint64_t seed = 1)
        : cast(std::move(matchup)), bout(cast, Dice(seed)) {
        bout.keepLog();
    }

    void give(const QString& order) { bout.give(std::get<arena::Order>(*arena::parseAnswer(order))); }
    QString refusal(const QString& order) {
        return refusalOf([&] { give(order); });
    }

    void run(int steps) {
        for (; steps > 0 && !bout.isOver(); --steps)
            bout.step();
    }

    /// Returns whether it came true before the end.
    bool runUntil(const std::function<bool()>& condition) {
        while (!condition() && !bout.isOver())
            bout.step();
        return condition();
    }

    /// Runs to the next such event of a unit, and returns it.
    arena::Event next(arena::EventKind kind, arena::UnitId unit) {
        const std::size_t before = events(kind, unit).size();
        if (!runUntil([&] { return events(kind, unit).size() > before; }))
            qFatal("The bout ended without the event");
        return events(kind, unit)[before];
    }

    std::vector<arena::Event> events(arena::EventKind kind, arena::UnitId unit) const {
        std::vector<arena::Event> found;
        std::ranges::copy_if(bout.log(), std::back_inserter(found), [&](const arena::Event& event) {
            return event.kind == kind && event.unit == unit;
        });
        return found;
    }

    int hp(arena::UnitId unit) const { return bout.vitals(unit).hp; }

    arena::Cast cast;
    Kind bout;
};

} // namespace tensai::test
