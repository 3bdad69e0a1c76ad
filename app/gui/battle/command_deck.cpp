#include "app/gui/battle/command_deck.h"

#include "app/gui/battle/command_looks.h"
#include "app/gui/battle/presses.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/formats/command_text.h"
#include "model/members.h"
#include "model/text.h"

#include <QMenu>
#include <QShortcut>

namespace tensai::gui {
namespace {

QString nameOfCommandButton(Command command) {
    return "command " + writeCommand(command);
}

/// A button's own shortcut would click it only after a delay. A held key must not play turn after turn.
void giveKey(QAbstractButton& button, int key) {
    (new QShortcut(QKeySequence(key), &button, &button, &QAbstractButton::click))->setAutoRepeat(false);
}

} // namespace

CommandDeck::CommandDeck(const Battle& battle, BattleView view, Side side)
    : view_(std::move(view)), side_(side), menu_(menuOf(battle, view_, side)) {
    const auto addressed = [&](const QString& prompt) {
        const BattleRecord& record = battle.record();
        return record.homeSide() ? prompt : fill(Tr::tr("%1: %2"), record.players[side], prompt);
    };
    if (battle.now().phase == Phase::Turn) {
        const QString name = displayName(*view_.pack, view_.parties[side].onField()->member);
        setLayout(layOutTurn(addressed(fill(Tr::tr("What will %1 do?"), name))));
    } else if (battle.now().phase == Phase::Leads) {
        setLayout(layOutEntrants(addressed(Tr::tr("Who goes out first? Both sides pick in secret."))));
    } else {
        setLayout(layOutEntrants(addressed(Tr::tr("Who goes out next?"))));
    }
}

QLayout* CommandDeck::layOutTurn(const QString& prompt) {
    QBoxLayout* top = row({{(new Label(prompt, TextStyle::Heading))->elided(), 1}});
    QBoxLayout* moves = row({});
    QBoxLayout* switches = row({});
    for (const MenuItem& item : menu_) {
        if (item.move) {
            QAbstractButton* tile = wired(new TileButton({}, lookOfMove(item, view_.pack->rules())), item);
            giveKey(*tile, Qt::Key_1 + item.command.number());
            moves->addWidget(tile, 1);
        } else if (item.command.isSwitch()) {
            const TileButton::Look look = lookOfSwitch(item, *view_.pack, memberOf(item), false);
            switches->addWidget(wired(new TileButton({}, look), item), 1);
        } else if (item.command == Command::rest()) {
            const int extra = view_.pack->rules().essenceRest;
            QPushButton* rest = button("", fill(Tr::tr("Rest, for %1 more essence"), extra), "moon-stars");
            rest->setAutoDefault(true);
            giveKey(*rest, Qt::Key_R);
            rest->setToolTip(Tr::tr("Spend the turn refilling both bars faster. Key: R"));
            top->addWidget(wired(rest, item));
        }
    }
    top->addWidget(makeTradeButton());
    switches->addStretch(teamSize - 1 - switches->count());
    return column({top, {moves, 8}, {switches, 3}});
}

QLayout* CommandDeck::layOutEntrants(const QString& prompt) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(gap);
    for (int place = 0; place < teamSize; ++place) {
        grid->setRowStretch(place / columns, 1);
        grid->setColumnStretch(place % columns, 1);
    }
    for (const MenuItem& item : menu_) {
        auto* tile =
            new TileButton({}, item.command.isSwitch() ? lookOfSwitch(item, *view_.pack, memberOf(item), true)
                                                       : TileButton::Look{item.name});
        giveKey(*tile, Qt::Key_1 + grid->count());
        grid->addWidget(wired(tile, item), grid->count() / columns, grid->count() % columns);
    }
    return column({(new Label(prompt, TextStyle::Heading))->elided(), {grid, 1}});
}

QAbstractButton* CommandDeck::makeTradeButton() {
    QPushButton* trade = button("tradeButton", Tr::tr("Trade an item"), "arrow-left-right");
    auto* trades = new QMenu(trade);
    for (const MenuItem& item : menu_) {
        if (item.command.isTrade()) {
            trades
                ->addAction(plainButtonText(textOfTrade(item, *view_.pack, memberOf(item))), this,
                            [this, command = item.command] { emit chosen(command); })
                ->setObjectName(nameOfCommandButton(item.command));
        }
    }
    trade->setMenu(trades);
    trade->setAutoDefault(true);
    trade->setEnabled(!trades->isEmpty());
    trade->setToolTip(trades->isEmpty()
                          ? Tr::tr("Nobody on the bench has a different weapon or trinket.")
                          : Tr::tr("Spend the turn swapping a weapon or trinket with a benched member."));
    return trade;
}

QAbstractButton* CommandDeck::wired(QAbstractButton* made, const MenuItem& item) {
    made->setObjectName(nameOfCommandButton(item.command));
    made->setAccessibleName(item.name);
    made->setEnabled(item.isUsable());
    ignoreRepeatedPresses(*made);
    if (item.isUsable() && focusProxy() == nullptr)
        setFocusProxy(made);
    connect(made, &QAbstractButton::clicked, this, [this, command = item.command] { emit chosen(command); });
    return made;
}

const SeenMember& CommandDeck::memberOf(const MenuItem& item) const {
    return *view_.parties[side_].members[item.command.place()];
}

} // namespace tensai::gui
