#pragma once

#include "calc/preview/choices.h"
#include "calc/preview/pairings.h"

namespace tensai {

/// A next turn in which one creature is Off-Balance or juggled.
struct Opening {
    Side victim{};
    bool byLuck = false; ///< It takes the Off-Balance chance to get here.
    State state;

    bool operator==(const Opening&) const = default;
};

/// What a course of `commands` leaves open for certain, then what it may leave open by luck.
std::vector<Opening> openingsAfter(const Setup& setup, const State& state, Commands commands,
                                   const Course& course);

/// An attack on the victim of an opening.
struct FollowUp {
    CommandChoice choice;
    GuardedStrike unguarded;
};

/// How an answer spares the victim.
enum class Escape : std::uint8_t {
    None,
    Counter,      ///< Its action type halves or blocks the follow-up.
    Stance,       ///< Likewise its stance, since it does not attack.
    Preempt,      ///< It goes first and stops or softens the follow-up.
    Switch,       ///< Another creature takes an ordinary hit.
    StanceSwitch, ///< Another creature comes in with a guard that halves or blocks it.
};

struct Answer {
    Escape escape = Escape::None;
    bool needsToss = false; ///< It works only if the victim wins a speed tie.
    Course course;
};

/// A command of the victim's that spares it from at least one follow-up.
struct WayOut {
    Command command;
    std::vector<std::optional<Answer>> answers; ///< One for each follow-up; none if that cannot be used.
};

struct FollowUps {
    std::vector<FollowUp> attacks; ///< Every attack that the other side has, usable or not.
    std::vector<WayOut> waysOut;
};

FollowUps followUpsOf(const Setup& setup, const Opening& opening);

} // namespace tensai
