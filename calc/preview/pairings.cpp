#include "calc/preview/pairings.h"

#include "calc/preview/course_recorder.h"
#include "calc/rules/attack.h"

namespace tensai {

GuardedStrike strikeAgainst(const Setup& setup, const State& state, Side side, const ReadyMove& move,
                            std::optional<Action> guard) {
    Course course{.after = state};
    CourseRecorder recorder(course);
    const Battlefield field(setup, course.after, recorder);
    Attack(field, side, move).perform(guard, false);
    return {*course.parts[side].strike, !course.after[opponentOf(side)].stands()};
}

} // namespace tensai
