#include "calc/preview/cell.h"

#include "calc/preview/course_recorder.h"
#include "calc/rules/turn.h"

namespace tensai {

int Course::damageBy(Side side) const {
    const auto& strike = parts[side].strike;
    return strike && strike->landing == Landing::Target ? strike->damage : 0;
}

double Course::hpSwing() const {
    const auto change = [](const Part& part) {
        return static_cast<double>(part.hpAfter - part.hpBefore) / part.maxHp;
    };
    return change(parts[Side::First]) - change(parts[Side::Second]);
}

Course courseOf(const Setup& setup, const State& state, Commands commands, Luck luck) {
    Course course{.luck = luck, .after = state};
    const LuckUsed used = resolveTurn(setup, course.after, commands, luck, CourseRecorder(course));
    for (const Side side : every<Side>) {
        Part& part = course.parts[side];
        part.place = course.after[side].active;
        part.maxHp = setup.kit(course.after, side).maxHp();
        part.hpBefore = state[side].hp[part.place];
        part.hpAfter = course.after[side].hp[part.place];
        if (used.offBalance[opponentOf(side)])
            part.offBalanceChance = setup.rules().offBalanceChance.probability();
    }
    return course;
}

Cell cellOf(const Setup& setup, const State& state, Commands commands) {
    Cell cell{commands};
    cell.courses.push_back(courseOf(setup, state, commands, {.winsSpeedTie = Side::First}));
    if (cell.courses.front().isSpeedTie())
        cell.courses.push_back(courseOf(setup, state, commands, {.winsSpeedTie = Side::Second}));
    return cell;
}

} // namespace tensai
