#pragma once

#include "calc/arena/driver.h"

namespace tensai {

/// The window's player, with the bout that it plays. It keeps each answer with its step, so that it can go
/// back to any moment by playing again from the seed. A new answer there replaces those that came after.
class ArenaSession final : private arena::Player {
public:
    /// Throws an `Error` if the matchup cannot be played.
    ArenaSession(arena::Matchup matchup, std::uint64_t seed);
    ArenaSession(const ArenaSession&) = delete;
    ArenaSession& operator=(const ArenaSession&) = delete;

    const arena::Cast& cast() const { return cast_; }

    /// Good until the next `seek`.
    const arena::Bout& bout() const { return driver_->bout(); }

    /// The step at which it ends if no more orders are given.
    int lastStep() const { return lastStep_; }

    /// Whether someone needs an order, and no answer from before is there to be given again.
    bool waitsForOrder() const { return !bout().isOver() && bout().needsOrder() && !asksForPause(bout()); }

    /// Throws an `Error` that says why it cannot be followed, and then changes nothing.
    void give(const arena::Order& order);

    /// Ends any pause and takes one step, unless it is over.
    void step();

    /// The computer decides for whoever needs an order on the way.
    void seek(int step);

    /// The answers, in a form that gives the same log on the console or as a script.
    QString script() const;

private:
    struct Said {
        int step;
        arena::Answer answer;
    };

    bool asksForPause(const arena::Bout& bout) const override;
    std::optional<arena::Answer> answer(const arena::Bout& bout) override;
    void refused(const Error& why) override;

    void restart();
    void lookAhead();

    arena::Cast cast_;
    std::uint64_t seed_;
    std::optional<arena::Driver> driver_;
    std::vector<Said> said_;
    std::size_t next_ = 0;
    int lastStep_ = 0;
};

} // namespace tensai
