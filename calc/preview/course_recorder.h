#pragma once

#include "calc/preview/cell.h"

namespace tensai {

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

} // namespace tensai
