#include "app/gui/battle/match.h"

#include "calc/battle/sparring.h"
#include "model/error.h"
#include "model/text.h"

namespace tensai::gui {
namespace {

/// Long enough to see the partner's creature fall before its next one comes in.
constexpr std::chrono::milliseconds knockoutPause(700);

} // namespace

Match::Match(LibraryQueue& queue, BattleSession session) : queue_(queue), session_(std::move(session)) {
    pause_.setSingleShot(true);
    pause_.setInterval(knockoutPause);
    connect(&pause_, &QTimer::timeout, this, &Match::playIfBothChose);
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
    if (stage() != Stage::Choosing || stepsWaiting_ > 0)
        return;
    if (session_.record().chat) {
        advance(Tr::tr("Nothing was played."),
                [command](BattleSession& session) { session.choose(command); });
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
    if (stepsWaiting_ == 0)
        advance(Tr::tr("Nothing was played."), [=](BattleSession& session) { session.play(commands, luck); });
}

void Match::concede(Side side) {
    advance(Tr::tr("The battle was not conceded."), [side](BattleSession& session) {
        session.refresh();
        session.concede(side);
    });
}

void Match::receive(const ChatMessage& message) {
    advance(Tr::tr("The message changed nothing."), [message](BattleSession& session) {
        session.refresh();
        session.receive(message);
    });
}

void Match::refresh(const Refusal& refusal) {
    const auto show = [this](BattleSession latest) {
        if (latest.revision() <= session_.revision())
            return;
        session_ = std::move(latest);
        beginRound();
        emit changed();
    };
    requestBattle(queue_, workOn(&BattleSession::refresh), {this, show, refusal});
}

void Match::advance(const QString& failure, SessionStep step) {
    const auto show = [this](BattleSession next) {
        --stepsWaiting_;
        session_ = std::move(next);
        beginRound();
        emit changed();
        if (session_.record().chat && wroteLast(session_.record()))
            emit wrote();
    };
    const Refusal refusal = refusalFor(this, [this, failure](const Error& error) {
        --stepsWaiting_;
        takeBack();
        emit failed(failure, error.message());
    });
    ++stepsWaiting_;
    requestBattle(queue_, workOn(std::move(step)), {this, show, refusal});
}

BattleWork Match::workOn(SessionStep step) const {
    return [session = session_, step = std::move(step)](db::Library& library) mutable {
        session.useLibrary(&library);
        step(session);
        return std::move(session);
    };
}

// The choices are dropped with the round, which may have been played in another window by now.
void Match::takeBack() {
    beginRound();
    pause_.stop();
    if (session_.record().mode == BattleMode::Sparring)
        chosen_[chooser_].reset();
    emit changed();
    // The user is being told of the first failure, which says enough.
    refresh([](const Error&) {});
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
                playIfBothChose();
            });
        });
}

void Match::playIfBothChose() {
    if (!chosen_[Side::First] || !chosen_[Side::Second] || pause_.isActive() || stepsWaiting_ > 0)
        return;
    const Commands commands{{*chosen_[Side::First], *chosen_[Side::Second]}};
    advance(Tr::tr("The turn was not played."),
            [commands](BattleSession& session) { session.play(commands); });
}

} // namespace tensai::gui
