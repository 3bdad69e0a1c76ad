#pragma once

#include "calc/arena/bout.h"
#include "model/error.h"

#include <memory>

namespace tensai::arena {

/// Whoever gives the first side its orders: the window, the console or a script.
class Player {
public:
    virtual ~Player() = default;

    /// Whether it asks for a pause before the next step, though nobody needs an order.
    virtual bool asksForPause(const Bout& bout) const = 0;

    /// Asked again and again during a pause. None means that it has no answer yet.
    virtual std::optional<Answer> answer(const Bout& bout) = 0;

    /// Its last answer cannot be followed, and has changed nothing.
    virtual void refused(const Error& why) = 0;
};

/// Runs one bout under any system.
class Driver {
public:
    /// The cast and the player must outlive it. Without a player, the computer runs both sides and keeps no
    /// log.
    Driver(const Cast& cast, Dice dice, Player* player = nullptr);

    const Bout& bout() const { return *bout_; }

    /// Takes the player's answers, and then one step. Returns false if it is over or the player has no answer
    /// yet.
    bool step();

    /// As far as it can go.
    void run();

private:
    bool consult();

    std::unique_ptr<Bout> bout_;
    Player* player_;
    bool paused_ = false;
};

/// The luck of the battle that is played with this seed, which is also the first of a batch.
constexpr Dice diceFor(std::uint64_t seed, std::uint64_t battle = 0) {
    return {seed, battle};
}

} // namespace tensai::arena
