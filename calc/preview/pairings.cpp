#include "calc/preview/pairings.h"

#include "calc/preview/course_recorder.h"
#include "calc/rules/attack.h"

namespace tensai {

GuardedStrike strikeAgainst(const Setup& setup, const State& state, Side side, const ReadyMove& move,
                            std::optional<Action> guard) {
    State after = state;
    Course course;
    CourseRecorder recorder(course);
    const Battlefield field(setup, after, recorder);
    Attack(field, side, move).perform(guard, false);
    return {*course.parts[side].strike, !after[opponentOf(side)].stands()};
}

} // namespace tensai
