#include "app/gui/battle/battle_table.h"

#include "app/gui/battle/battle_sidebar.h"
#include "app/gui/battle/battle_toolbar.h"
#include "app/gui/battle/command_deck.h"
#include "app/gui/battle/fighter_panel.h"
#include "app/gui/battle/notices.h"
#include "app/gui/battle/referee_desk.h"
#include "app/gui/battle/review_panel.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/layouts.h"
#include "app/gui/widgets/replay_bar.h"
#include "model/text.h"

#include <QApplication>

namespace tensai::gui {
namespace {

QString deedIn(const Chapter& chapter, Side side) {
    const auto deed = std::ranges::find_if(chapter.steps, [side](const Step& step) {
        return step.kind == StepKind::Command && step.side == side;
    });
    return deed != chapter.steps.end() ? deed->text : QString();
}

} // namespace

BattleTable::BattleTable(const Context& context, BattleSession session)
    : context_(context), match_(context.workspace.queue(), std::move(session)),
      toolbar_(new BattleToolbar(context, match_)), replay_(new ReplayBar), desk_(new Card(column({}))) {
    const BattleRecord& record = match_.session().record();
    QToolButton* copy = glyphButton("copyRound", Tr::tr("Copy the last turn's log, for a chat"), "clipboard");
    side_ = new BattleSidebar(match_.session(), row({{replay_, 1}, copy}));
    for (const Side side : every<Side>) {
        fighters_[side] =
            new FighterPanel(side == Side::First ? "first" : "second", playerName(record, side));
        fighters_[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(fighters_[side], &FighterPanel::memberChosen, this,
                [this, side](Place place) { side_->scout(side, place); });
    }
    desk_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    desk_->setMinimumHeight(274);
    const Side near = record.homeSide().value_or(Side::First);
    field_ = holding(row({{fighters_[near], 1}, {fighters_[opponentOf(near)], 1}}));
    setLayout(column({toolbar_, {row({{column({{field_, 2}, {desk_, 1}}), 5}, {side_, 2}}), 1}}));

    connect(toolbar_, &BattleToolbar::left, this, &BattleTable::left);
    connect(toolbar_, &BattleToolbar::copyMessageAsked, this, &BattleTable::copyMessage);
    connect(copy, &QToolButton::clicked, this, &BattleTable::copyRound);
    connect(replay_, &ReplayBar::stepChanged, this, &BattleTable::showMoment);
    connect(&match_, &Match::changed, this, &BattleTable::showLatest);
    connect(&match_, &Match::wrote, this, &BattleTable::copyMessage);
    connect(&match_, &Match::failed, this,
            [this](const QString& heading, const QString& message) { showError(this, heading, message); });
    showAfresh(record.mode == BattleMode::Replay ? std::min<std::size_t>(1, lastMoment()) : lastMoment());
}

void BattleTable::copyMessage() {
    context_.navigator.copy(lastMessageOf(match_.session().record()),
                            Tr::tr("Your message is copied. Paste it into your chat."));
}

std::size_t BattleTable::lastMoment() const {
    return match_.session().hasBegun() ? match_.session().battle().lastMoment() : 0;
}

void BattleTable::showLatest() {
    showAfresh(lastMoment());
}

void BattleTable::showAfresh(std::size_t moment) {
    const BattleSession& session = match_.session();
    field_->setVisible(session.hasBegun());
    side_->setVisible(session.hasBegun());
    review_.clear();
    replay_->setPlaying(false);
    replay_->setSteps(static_cast<int>(moment), static_cast<int>(lastMoment()));
    showMoment(moment);
}

void BattleTable::showMoment(std::size_t moment) {
    toolbar_->showMoment(moment);
    if (match_.session().hasBegun())
        showField(moment);
    showDesk(moment);
}

void BattleTable::showField(std::size_t moment) {
    const BattleSession& session = match_.session();
    const BattleView view = session.view(match_.onlooker(), moment);
    const BattleView before = session.view(match_.onlooker(), moment - (moment > 0 ? 1 : 0));
    for (const Side side : every<Side>) {
        fighters_[side]->showParty(*view.pack, view.parties[side], before.parties[side],
                                   deedIn(session.chronicle().chapters()[moment], side));
    }
    side_->showMoment(moment, view, match_.onlooker().value_or(Side::First));
}

void BattleTable::showDesk(std::size_t moment) {
    const BattleSession& session = match_.session();
    const bool lookingBack = moment < lastMoment();
    const bool reviewing =
        match_.stage() == Match::Stage::Finished || (lookingBack && !session.battle().hasSecrets());
    if (!reviewing || review_ == nullptr) {
        // Whoever is stepping through the battle keeps the keyboard.
        const bool takesFocus =
            !replay_->isAncestorOf(QApplication::focusWidget()) || !(lookingBack || reviewing);
        review_.clear();
        QWidget* desk = reviewing ? makeReview() : makeDesk(lookingBack);
        desk_->layout()->addWidget(desk);
        while (desk_->layout()->count() > 1) {
            const std::unique_ptr<QLayoutItem> old(desk_->layout()->takeAt(0));
            // Its button may be the one whose click led here. Out of the window, nothing can read it.
            old->widget()->setParent(nullptr);
            old->widget()->deleteLater();
        }
        desk->show();
        setFocusProxy(desk);
        if (takesFocus && isVisible())
            desk->setFocus();
    }
    if (review_ != nullptr)
        review_->showMoment(moment);
}

QWidget* BattleTable::makeDesk(bool lookingBack) {
    const BattleSession& session = match_.session();
    if (lookingBack)
        return lookingBackNotice([this] { showLatest(); });
    switch (match_.stage()) {
    case Match::Stage::Handover:
        return handoverNotice(session.record().players[match_.chooser()], [this] { match_.takeScreen(); });
    case Match::Stage::Choosing: {
        auto* deck = new CommandDeck(session.battle(), session.view(match_.chooser()), match_.chooser());
        connect(deck, &CommandDeck::chosen, &match_, &Match::choose);
        return deck;
    }
    case Match::Stage::Refereeing: {
        auto* desk = new RefereeDesk(session);
        connect(desk, &RefereeDesk::entered, &match_, &Match::referee);
        return desk;
    }
    case Match::Stage::Messaging:
        return messageNotice(session.record(), [this] { copyMessage(); }, [this] { emit pasteAsked(); });
    default: return thinkingNotice();
    }
}

QWidget* BattleTable::makeReview() {
    review_ = new ReviewPanel(match_.session().battle());
    connect(review_, &ReviewPanel::picked, replay_, &ReplayBar::goTo);
    connect(review_, &ReviewPanel::branched, this, &BattleTable::branched);
    return review_;
}

void BattleTable::copyRound() {
    const BattleSession& session = match_.session();
    if (replay_->step() == 0) {
        context_.navigator.notify(Tr::tr("Nothing has happened yet."), Tone::Warning);
        return;
    }
    context_.navigator.copy(reportOf(session.battle(), session.chronicle(), replay_->step()),
                            Tr::tr("The turn's log is copied. It holds only what both players may know."));
}

} // namespace tensai::gui
