#include "app/gui/battle/battle_toolbar.h"

#include "app/gui/battle/replay_export.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/preview/editing.h"
#include "model/error.h"
#include "model/text.h"

#include <QMenu>

namespace tensai::gui {
namespace {

QString progressText(const Battle& battle, std::size_t moment) {
    const Moment& then = battle.moments()[moment];
    return then.phase == Phase::Turn
               ? fill(Tr::tr("%1 of %2"), roundTitle(then), battle.setup().rules().turnLimit)
               : roundTitle(then);
}

} // namespace

BattleToolbar::BattleToolbar(const Context& context, Match& match)
    : context_(context), match_(match), round_(named(new Label({}, TextStyle::Title), "battleRound", {})),
      terms_(named((new Label({}, TextStyle::Body, Tone::Muted))->elided(), "battleTerms", {})),
      message_(button("copyLastMessage", Tr::tr("Copy last message"), "chat-dots")),
      calculator_(button("openInCalculator", Tr::tr("Open in calculator"), "calculator")),
      export_(button("exportReplay", Tr::tr("Export"), "box-arrow-up")), concede_(makeConcedeButton()) {
    QPushButton* leave = button("allBattles", Tr::tr("All battles"), "chevron-left");
    leave->setToolTip(Tr::tr("This battle is saved, and can be taken up again at any time."));
    calculator_->setToolTip(Tr::tr("Takes this position there, with only what you know of the opponent."));
    setLayout(row({leave, round_, {terms_, 1}, message_, calculator_, export_, concede_}));
    message_->setVisible(match.session().record().chat.has_value());

    connect(leave, &QPushButton::clicked, this, &BattleToolbar::left);
    connect(message_, &QPushButton::clicked, this, &BattleToolbar::copyMessageAsked);
    connect(calculator_, &QPushButton::clicked, this, [this] {
        attempt(this, Tr::tr("The calculator cannot show this position."), [this] { openInCalculator(); });
    });
    connect(export_, &QPushButton::clicked, this,
            [this] { askToExportReplay(*this, context_.navigator, match_.session()); });
}

void BattleToolbar::showMoment(std::size_t moment) {
    moment_ = moment;
    const BattleSession& session = match_.session();
    const bool begun = session.hasBegun();
    const bool secret = begun && session.battle().hasSecrets();
    const bool messaging = match_.stage() == Match::Stage::Messaging;
    round_->setText(begun ? progressText(session.battle(), moment) : Tr::tr("Exchanging teams"));
    const BattleRecord& record = session.record();
    const bool showsSeed = record.mode == BattleMode::Sparring && session.battle().isOver();
    terms_->setText(showsSeed ? fill(Tr::tr("%1 · seed %2"), termsText(record), record.seed)
                              : termsText(record));
    calculator_->setEnabled(begun && knownPosition(session.view(match_.onlooker(), moment)));
    export_->setEnabled(begun && !secret);
    export_->setToolTip(
        secret ? Tr::tr("A replay shows both teams in full, so it comes when the battle is over.")
               : Tr::tr("Saves a replay file that any copy of Tensai Lab opens."));
    concede_->setVisible(match_.stage() != Match::Stage::Finished);
    concede_->setEnabled(!messaging);
    concede_->setToolTip(messaging ? Tr::tr("You can concede when it is your turn to write.") : QString());
}

QPushButton* BattleToolbar::makeConcedeButton() {
    QPushButton* concede = button("concede", Tr::tr("Concede"), "flag");
    const BattleRecord& record = match_.session().record();
    if (const std::optional<Side> home = record.homeSide()) {
        connect(concede, &QPushButton::clicked, this, [this, home] { askToConcede(*home); });
        return concede;
    }
    auto* menu = new QMenu(concede);
    for (const Side side : every<Side>) {
        menu->addAction(plainButtonText(fill(Tr::tr("%1 concedes"), record.players[side])), this,
                        [this, side] { askToConcede(side); })
            ->setObjectName(fill("concede %1", indexOf(side) + 1));
    }
    concede->setMenu(menu);
    return concede;
}

void BattleToolbar::askToConcede(Side side) {
    confirm(this, Tr::tr("Concede the battle?"), Tr::tr("It ends here, and the other side wins."),
            Tr::tr("Concede"), [this, side] { match_.concede(side); });
}

void BattleToolbar::openInCalculator() {
    const BattleRecord& record = match_.session().record();
    const Pack& inUse = context_.pack();
    Position position = *knownPosition(match_.session().view(match_.onlooker(), moment_));
    for (Party& party : position) {
        const bool akin = sameName(inUse.family(), record.pack->family());
        const std::optional<Party> fitted = akin ? refitted(*record.pack, inUse, party) : std::nullopt;
        if (!fitted) {
            throw Error(
                fill(Tr::tr("This battle is played with the pack %1. Choose or import that pack first."),
                     quoted(record.pack->name())));
        }
        party = *fitted;
    }
    context_.navigator.go(
        request::Calculate{{match_.onlooker() == Side::Second ? mirrored(position) : position}});
    if (inUse.revision() != record.packRevision) {
        context_.navigator.notify(Tr::tr("The pack in use is not quite the battle's, so figures may differ."),
                                  Tone::Warning);
    }
}

} // namespace tensai::gui
