#include "app/gui/battle/referee_desk.h"

#include "app/gui/theme/icons.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/battle/command_menu.h"
#include "model/text.h"

#include <QComboBox>
#include <QListWidget>

namespace tensai::gui {
namespace {

/// Its first entry leaves it to luck; the other two are 0 and 1.
QComboBox* luckBox(const char* objectName, const QString& purpose, const QStringList& outcomes) {
    auto* box = named(new QComboBox, objectName, purpose);
    box->addItems(QStringList{Tr::tr("By luck")} + outcomes);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

template <class Outcome>
std::optional<Outcome> outcomeIn(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<Outcome>(box.currentIndex() - 1))
                                  : std::nullopt;
}

QIcon iconOfMenuItem(const MenuItem& item, const BattleView& view, Side side) {
    if (item.move)
        return iconOf(item.move->action);
    if (item.command.isSwitch())
        return iconOf(
            view.pack->creatures[view.parties[side].members[item.command.place()]->member.creature]);
    return glyph(item.command.isTrade() ? "arrow-left-right" : "moon-stars", Tone::Muted);
}

} // namespace

RefereeDesk::RefereeDesk(const BattleSession& session)
    : play_(primaryButton("refereePlay", Tr::tr("Play both commands"))) {
    const PerSide<QString>& players = session.record().players;
    QBoxLayout* all = row({}, wideGap);
    for (const Side side : every<Side>) {
        lists_[side] = makeCommandList(session, side);
        Label* heading = (new Label(lists_[side]->accessibleName(), TextStyle::Heading))->elided();
        all->addLayout(column({heading, {lists_[side], 1}}, tightGap), 3);
    }
    QWidget* luckChoices = makeLuckChoices(players);
    luckChoices->setEnabled(session.battle().now().phase == Phase::Turn);
    all->addLayout(column({luckChoices, Stretch{}, play_}, tightGap), 2);
    setLayout(all);
    setFocusProxy(lists_[Side::First]);
    play_->setAutoDefault(true);

    const auto check = [this] { play_->setEnabled(commands().has_value()); };
    for (const QListWidget* list : lists_)
        connect(list, &QListWidget::itemSelectionChanged, this, check);
    check();
    connect(play_, &QPushButton::clicked, this, [this] { emit entered(*commands(), luck()); });
}

QListWidget* RefereeDesk::makeCommandList(const BattleSession& session, Side side) {
    auto* list = named(new QListWidget, side == Side::First ? "firstCommands" : "secondCommands",
                       fill(Tr::tr("%1 chose"), session.record().players[side]));
    const BattleView view = session.view(side);
    for (const MenuItem& item : menuOf(session.battle(), view, side)) {
        const QString text = item.isUsable() ? item.name : fill(Tr::tr("%1 (%2)"), item.name, item.hindrance);
        auto* entry = new QListWidgetItem(iconOfMenuItem(item, view, side), text, list);
        entry->setData(Qt::UserRole, item.command.number());
        if (!item.isUsable())
            entry->setFlags(Qt::NoItemFlags);
    }
    if (list->count() == 1)
        list->setCurrentRow(0);
    return list;
}

QWidget* RefereeDesk::makeLuckChoices(const PerSide<QString>& players) {
    tie_ = luckBox("speedTie", Tr::tr("A speed tie goes to"), {players[Side::First], players[Side::Second]});
    QBoxLayout* choices = column({caption(tie_->accessibleName()), tie_}, tightGap);
    for (const Side side : every<Side>) {
        knocks_[side] = luckBox(side == Side::First ? "firstKnocks" : "secondKnocks",
                                fill(Tr::tr("%1 knocks Off-Balance"), players[side]),
                                {Tr::tr("No"), Tr::tr("Yes, if the hit can")});
        choices->addWidget(caption(knocks_[side]->accessibleName())->elided());
        choices->addWidget(knocks_[side]);
    }
    return holding(choices);
}

std::optional<Commands> RefereeDesk::commands() const {
    Commands commands;
    for (const Side side : every<Side>) {
        const QList<QListWidgetItem*> selected = lists_[side]->selectedItems();
        if (selected.isEmpty())
            return std::nullopt;
        commands[side] = Command::numbered(selected.front()->data(Qt::UserRole).toInt());
    }
    return commands;
}

SetLuck RefereeDesk::luck() const {
    return {outcomeIn<Side>(*tie_),
            {{outcomeIn<bool>(*knocks_[Side::First]), outcomeIn<bool>(*knocks_[Side::Second])}}};
}

} // namespace tensai::gui
