#include "app/gui/arena/playback.h"

#include "calc/arena/field/field.h"
#include "calc/arena/narration.h"

namespace tensai::gui {

Playback::Playback(QObject* parent) : QObject(parent), frames_(this) {
    frames_.setObjectName("arenaFrames");
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(std::chrono::milliseconds(16));
    connect(&frames_, &QTimer::timeout, this, &Playback::showFrame);
}

void Playback::load(const arena::Matchup& matchup, std::uint64_t seed, Role role) {
    halt();
    try {
        session_ = std::make_unique<ArenaSession>(matchup, seed);
    } catch (const Error&) {
        unload();
        throw;
    }
    role_ = role;
    emit loaded();
    emit changed(true);
}

void Playback::unload() {
    halt();
    session_.reset();
    emit loaded();
}

double Playback::ageOf(int step) const {
    // No step follows the last, so what it set moving would otherwise hang in the air.
    if (session_->bout().isOver() && progress_ >= 1)
        return std::numeric_limits<float>::max();
    return arena::secondsOf(session_->cast().system(), session_->bout().steps() - step + progress_);
}

QPointF Playback::placeOf(arena::UnitId unit) const {
    const arena::Point now = bout<arena::Field>()->body(unit).at;
    const arena::Point before = placesBefore_[unit];
    return {std::lerp(before.x, now.x, progress_), std::lerp(before.y, now.y, progress_)};
}

void Playback::setPlaying(bool playing) {
    playing = playing && session_ && !session_->bout().isOver();
    const bool was = std::exchange(playing_, playing);
    if (playing && progress_ >= 1) {
        advance();
        glide();
    }
    if (playing != was)
        emit playingChanged(playing);
}

void Playback::halt() {
    frames_.stop();
    progress_ = 1;
    setPlaying(false);
}

void Playback::goTo(int step) {
    if (!session_ || step == session_->bout().steps())
        return;
    if (step == session_->bout().steps() + 1) {
        advance();
        glide();
        return;
    }
    halt();
    session_->seek(step);
    emit changed(true);
}

bool Playback::give(const arena::Order& order) {
    const int before = session_->bout().steps();
    try {
        session_->give(order);
    } catch (const Error& why) {
        emit refused(why.message());
        return false;
    }
    role_ = Role::Player;
    if (session_->bout().steps() == before)
        emit changed(false);
    else
        glide();
    return true;
}

void Playback::advance() {
    if (const auto* field = bout<arena::Field>()) {
        for (const arena::UnitId unit : field->cast().units())
            placesBefore_[unit] = field->body(unit).at;
    }
    session_->step();
}

void Playback::glide() {
    progress_ = 0;
    sinceFrame_.start();
    frames_.start();
    emit changed(false);
}

void Playback::showFrame() {
    const double seconds = static_cast<double>(sinceFrame_.restart()) / 1000;
    // Slow motion is for watching. Nobody should wait for it after pausing.
    progress_ += seconds * (playing_ ? speed_ : std::max(speed_, 1.0)) /
                 arena::secondsOf(session_->cast().system(), 1);
    const int before = session_->bout().steps();
    for (; progress_ >= 1 && playing_ && !session_->bout().isOver() && !waitsForOrder(); --progress_)
        advance();
    if (progress_ >= 1)
        halt();
    if (session_->bout().steps() != before)
        emit changed(false);
    emit frameDue();
}

} // namespace tensai::gui
