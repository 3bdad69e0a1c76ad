#include "app/gui/battle/match.h"

#include "calc/battle/sparring.h"
#include "model/error.h"

namespace tensai::gui {
namespace {

/// Long enough to see the partner's creature fall before its next one comes in.
constexpr std::chrono::milliseconds knockoutPause(700);

} // namespace

Match::Match(BattleSession session) : session_(std::move(session)) {
    pause_.setSingleShot(true);
    pause_.setInterval(knockoutPause);
    connect(&pause_, &QTimer::timeout, this, &Match::playOrReport);
    beginRound();
}

Match::Stage Match::stage() const {
    const BattleRecord& record = session_.record();
    if (session_.hasBegun() && session_.battle().isOver())
        return Stage::Finished;
    switch (record.mode) {
    case BattleMode::Sparring: return chosen_[chooser_] ? Stage::Thinking : Stage::Choosing;
    case BattleMode::SharedScreen: return handedOver_ ? Stage::Choosing : Stage::Handover;
    case BattleMode::Chat: return wroteLast(record) ? Stage::Messaging : Stage::Choosing;
    case BattleMode::Referee: return Stage::Refereeing;
    case BattleMode::Replay: return Stage::Finished;
    }
    Q_UNREACHABLE();
}

std::optional<Side> Match::onlooker() const {
    return handedOver_ ? chooser_ : session_.record().homeSide();
}

void Match::takeScreen() {
    handedOver_ = true;
    emit changed();
}

void Match::choose(Command command) {
    if (stage() != Stage::Choosing)
        return;
    if (session_.record().chat) {
        advance([&] { session_.choose(command); });
        return;
    }
    chosen_[chooser_] = command;
    if (chosen_[opponentOf(chooser_)]) {
        playIfBothChose();
        return;
    }
    if (std::exchange(handedOver_, false))
        chooser_ = opponentOf(chooser_);
    emit changed();
}

void Match::referee(Commands commands, const SetLuck& luck) {
    advance([&] { session_.play(commands, luck); });
}

void Match::concede(Side side) {
    advance([&] { session_.concede(side); });
}

void Match::receive(const ChatMessage& message) {
    refresh();
    advance([&] { session_.receive(message); });
}

void Match::refresh() {
    if (session_.refresh()) {
        beginRound();
        emit changed();
    }
}

void Match::advance(const std::function<void()>& step) {
    try {
        step();
    } catch (const Error&) {
        // The choices are dropped with the round, which may have been played in another window by now.
        session_.refresh();
        beginRound();
        pause_.stop();
        if (session_.record().mode == BattleMode::Sparring)
            chosen_[chooser_].reset();
        emit changed();
        throw;
    }
    beginRound();
    emit changed();
    if (session_.record().chat && wroteLast(session_.record()))
        emit wrote();
}

void Match::beginRound() {
    const BattleRecord& record = session_.record();
    partner_.cancel();
    pause_.stop();
    chosen_ = {};
    handedOver_ = false;
    chooser_ = record.homeSide().value_or(Side::First);
    if (record.chat || stage() == Stage::Finished)
        return;
    for (const Side side : every<Side>) {
        if (session_.battle().onlyWaits(side))
            chosen_[side] = Command::wait();
    }
    if (record.mode == BattleMode::Sparring)
        askPartner();
    else if (chosen_[chooser_])
        chooser_ = opponentOf(chooser_);
}

/// It thinks while the player does, and so before there is any choice that it could see.
void Match::askPartner() {
    if (chosen_[partnerSide])
        return;
    if (chosen_[chooser_])
        pause_.start();
    partner_.start(
        [this, battle = session_.battle(), view = session_.view(partnerSide)](const Job::Run& run) {
            run.post([this, command = partnerCommand(battle, view, run.stop())] {
                chosen_[partnerSide] = command;
                playOrReport();
            });
        });
}

void Match::playIfBothChose() {
    if (chosen_[Side::First] && chosen_[Side::Second] && !pause_.isActive())
        advance([this] { session_.play({{*chosen_[Side::First], *chosen_[Side::Second]}}); });
}

void Match::playOrReport() {
    try {
        playIfBothChose();
    } catch (const Error& error) {
        emit failed(error.message());
    }
}

} // namespace tensai::gui
