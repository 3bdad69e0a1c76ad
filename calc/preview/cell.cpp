#include "calc/preview/cell.h"

#include "calc/rules/turn.h"

namespace tensai {
namespace {

/// The observer that keeps what a cell shows of a turn.
class CourseRecorder {
public:
    explicit CourseRecorder(Course& course) : course_(course) {}

    void operator()(const auto& /*event*/) {}
    void operator()(const event::WentFirst& order) { course_.order = order; }
    void operator()(const event::Guarded& guarded) { course_.parts[guarded.side].guard = guarded.guard; }
    void operator()(const event::Skipped& skipped) { course_.parts[skipped.side].skipped = skipped.reason; }
    void operator()(const event::DecoyHit& hit) { strikeOn(hit.side).landing = Landing::Decoy; }
    void operator()(const event::StatusGiven& given) { keep(given); }
    void operator()(const event::DecoyMade& made) { keep(made); }
    void operator()(const event::Sapped& sapped) { keep(sapped); }

    void operator()(const event::DamageSettled& settled) {
        course_.parts[settled.side].strike = Strike{settled.pairing, settled.edge, settled.damage};
    }

    void operator()(const event::HpChanged& changed) {
        if (changed.cause == event::HpCause::Hit)
            strikeOn(changed.side).landing = Landing::Target;
        else if (changed.cause == event::HpCause::Absorb)
            strikeOn(changed.side).landing = Landing::Absorbed;
        if (changed.cause != event::HpCause::Hit && changed.change != 0)
            keep(changed);
    }

    void operator()(const event::StageMoved& moved) {
        if (moved.change != 0)
            keep(moved);
    }

    void operator()(const event::StatusEnded& ended) {
        if (ended.cause == event::EndCause::Cured)
            keep(ended);
    }

private:
    Strike& strikeOn(Side target) { return *course_.parts[opponentOf(target)].strike; }
    void keep(const auto& event) { course_.parts[event.side].effects.emplace_back(event); }

    Course& course_;
};

} // namespace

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
