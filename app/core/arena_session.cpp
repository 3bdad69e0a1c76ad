#include "app/core/arena_session.h"

#include "calc/arena/order_text.h"
#include "calc/arena/script.h"
#include "model/text.h"

namespace tensai {

ArenaSession::ArenaSession(arena::Matchup matchup, std::uint64_t seed)
    : cast_(std::move(matchup)), seed_(seed) {
    restart();
    lookAhead();
}

void ArenaSession::give(const arena::Order& order) {
    if (bout().isOver())
        throw Error(Tr::tr("The battle is over."));
    std::vector<Said> before = said_;
    const std::size_t given = next_;
    said_.resize(given);
    said_.push_back({bout().steps(), order});
    try {
        driver_->step();
    } catch (const Error&) {
        said_ = std::move(before);
        next_ = given;
        throw;
    }
    lookAhead();
}

void ArenaSession::step() {
    if (!driver_->step() && !bout().isOver()) {
        said_.push_back({bout().steps(), arena::Go{}});
        driver_->step();
    }
}

void ArenaSession::seek(int step) {
    if (step < bout().steps())
        restart();
    while (bout().steps() < std::min(step, lastStep_))
        this->step();
}

QString ArenaSession::script() const {
    QString text;
    for (auto said = said_.begin(); said != said_.end(); ++said) {
        arena::Answer answer = said->answer;
        if (auto* go = std::get_if<arena::Go>(&answer); go != nullptr && said + 1 != said_.end())
            go->steps = (said + 1)->step - said->step;
        text += arena::answerText(answer) + u'\n';
    }
    return text;
}

bool ArenaSession::asksForPause(const arena::Bout& bout) const {
    return next_ < said_.size() && said_[next_].step == bout.steps();
}

std::optional<arena::Answer> ArenaSession::answer(const arena::Bout& bout) {
    return asksForPause(bout) ? std::optional(said_[next_++].answer) : std::nullopt;
}

void ArenaSession::refused(const Error& why) {
    throw why;
}

void ArenaSession::restart() {
    next_ = 0;
    driver_.emplace(cast_, arena::diceFor(seed_), static_cast<arena::Player*>(this));
}

void ArenaSession::lookAhead() {
    arena::ScriptPlayer player(script());
    arena::Driver ahead(cast_, arena::diceFor(seed_), &player);
    ahead.run();
    lastStep_ = ahead.bout().steps();
}

} // namespace tensai
