#include "calc/arena/driver.h"

#include "calc/arena/duel/charge_ticks.h"
#include "calc/arena/duel/speed_queue.h"
#include "calc/arena/field/continuous_states.h"
#include "calc/arena/field/cooldowns.h"

namespace tensai::arena {
namespace {

std::unique_ptr<Bout> makeBout(const Cast& cast, Dice dice) {
    switch (cast.system()) {
    case System::Queue: return std::make_unique<SpeedQueue>(cast, dice);
    case System::Ticks: return std::make_unique<ChargeTicks>(cast, dice);
    case System::Threat: return std::make_unique<Cooldowns>(cast, dice);
    case System::States: return std::make_unique<ContinuousStates>(cast, dice);
    }
    Q_UNREACHABLE();
}

} // namespace

Driver::Driver(const Cast& cast, Dice dice, Player* player) : bout_(makeBout(cast, dice)), player_(player) {
    if (player != nullptr)
        bout_->keepLog();
}

bool Driver::step() {
    if (bout_->isOver() || (player_ != nullptr && !consult()))
        return false;
    bout_->step();
    return true;
}

void Driver::run() {
    while (step()) {
    }
}

bool Driver::consult() {
    // Only an order that is followed holds the pause beyond this call, so a refused one leaves no trace.
    for (bool pausing = paused_ || bout_->needsOrder() || player_->asksForPause(*bout_); pausing;) {
        const std::optional<Answer> answer = player_->answer(*bout_);
        if (!answer)
            return false;
        const Order* order = std::get_if<Order>(&*answer);
        try {
            if (order != nullptr)
                bout_->give(*order);
            // A turn of the speed queue takes one order, so that ends the pause.
            pausing = paused_ = order != nullptr && bout_->cast().system() != System::Queue;
        } catch (const Error& why) {
            player_->refused(why);
        }
    }
    return true;
}

} // namespace tensai::arena
