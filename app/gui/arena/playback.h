#pragma once

#include "app/core/arena_session.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace tensai::gui {

/// The bout on the Arena page, and the clock that turns it. Steps follow the wall clock, however many frames
/// are drawn. Its timer runs only while something moves.
class Playback : public QObject {
    Q_OBJECT

public:
    /// Whether the bout waits when someone needs an order, or the computer decides.
    enum class Role : std::uint8_t { Player, Spectator };

    explicit Playback(QObject* parent);

    /// Paused at the start. Throws an `Error` if the matchup cannot be played, and then has no bout.
    void load(const arena::Matchup& matchup, std::uint64_t seed, Role role = Role::Player);
    void unload();

    /// Null without a bout.
    const ArenaSession* session() const { return session_.get(); }

    /// Null unless the bout is of this kind.
    template <class Kind = arena::Bout>
    const Kind* bout() const {
        return session_ ? dynamic_cast<const Kind*>(&session_->bout()) : nullptr;
    }

    bool isPlaying() const { return playing_; }
    bool waitsForOrder() const { return session_ && role_ == Role::Player && session_->waitsForOrder(); }

    /// How far the picture has come from the step before to this one, from 0 to 1.
    double progress() const { return progress_; }

    /// How many seconds of battle ago a step began to show.
    double ageOf(int step) const;

    /// On the field, between the step before and this one.
    QPointF placeOf(arena::UnitId unit) const;

    void setPlaying(bool playing);
    void setSpeed(double speed) { speed_ = speed; }

    /// Pauses at once, without finishing the glide.
    void halt();

    /// The next step glides, and any other is jumped to.
    void goTo(int step);

    /// Makes a spectator the player. Returns whether it was followed; if not, `refused` says why.
    bool give(const arena::Order& order);

signals:
    /// Another bout, or none.
    void loaded();
    /// The bout is at another step or has new orders. After a jump, nothing should glide.
    void changed(bool jumped);
    void frameDue();
    void playingChanged(bool playing);
    void refused(const QString& why);

private:
    void advance();
    void glide();
    void showFrame();

    std::unique_ptr<ArenaSession> session_;
    Role role_ = Role::Player;
    bool playing_ = false;
    double speed_ = 1;
    double progress_ = 1;
    arena::PerUnit<arena::Point> placesBefore_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

} // namespace tensai::gui
