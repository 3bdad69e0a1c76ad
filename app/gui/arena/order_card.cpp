#include "app/gui/arena/order_card.h"

#include "app/gui/arena/vitals_bars.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "calc/arena/field/field.h"
#include "calc/arena/narration.h"
#include "calc/arena/order_text.h"
#include "model/text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QShortcut>

namespace tensai::gui {
namespace {

using arena::Compass;
using arena::Order;
using arena::OrderKind;
using arena::UnitId;

constexpr int aimAside = 150;

/// In the list of approaches, the distances are numbered after the compass points.
constexpr int firstSpacing = enumSize<Compass>;

QComboBox* orderChooser(const char* name, const QString& purpose, const QString& key) {
    auto* box = named(new QComboBox, name, purpose);
    box->setToolTip(plainTooltip(fill(Tr::tr("%1 (%2 on the field)"), purpose, key)));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMaxVisibleItems(12);
    return box;
}

template <class Enum>
std::optional<Enum> chosenIn(const QComboBox& box) {
    return box.currentData().isValid() ? std::optional(static_cast<Enum>(box.currentData().toInt()))
                                       : std::nullopt;
}

void showChoice(QComboBox& box, const QVariant& data) {
    box.setCurrentIndex(std::max(0, box.findData(data)));
    box.setEnabled(box.count() > 1);
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + 2 * wideGap);
}

} // namespace

OrderCard::OrderCard(Playback& playback)
    : playback_(playback), name_((new Label({}, TextStyle::Heading, Tone::Accent))->elided()),
      activity_((new Label({}, TextStyle::Small, Tone::Muted))->elided()),
      bars_(new VitalsBars(VitalsBars::Form::OneRow, "orderUnit")),
      move_(orderChooser("orderMove", Tr::tr("The move to attack with"), "M")),
      approach_(orderChooser("orderApproach", Tr::tr("Where to attack from"), "P")),
      aim_(orderChooser("orderAim", Tr::tr("Where to aim an area attack"), "O")),
      stance_(orderChooser("orderState", Tr::tr("What to do in melee range"), "S")),
      hold_(button("orderHold", Tr::tr("Hold"))), auto_(button("orderAuto", Tr::tr("Auto"))) {
    name_->setObjectName("orderUnitName");
    activity_->setObjectName("orderUnitActivity");
    activity_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(column({row({name_, {activity_, 1}}), bars_, makeChoosers(), makeButtons()}, tightGap + 2));
    layout()->setContentsMargins(wideGap, gap, wideGap, gap + 2);
    connect(&playback, &Playback::loaded, this, [this] { unit_ = {}; });
    connect(&playback, &Playback::changed, this, &OrderCard::follow);
}

QLayout* OrderCard::makeChoosers() {
    for (const arena::Stance stance : every<arena::Stance>) {
        stance_->addItem(labelOf(stance), static_cast<int>(stance));
        stance_->setItemData(static_cast<int>(stance), plainTooltip(describe(stance)), Qt::ToolTipRole);
    }
    connect(stance_, &QComboBox::activated, this, [this] {
        give({.kind = OrderKind::Stance, .stance = *chosenIn<arena::Stance>(*stance_)});
        showUnit(false);
    });
    connect(move_, &QComboBox::activated, this, &OrderCard::listDetails);
    for (QComboBox* box : {move_, approach_, aim_})
        connect(box, &QComboBox::activated, this, &OrderCard::amendAttack);
    return column({row({move_, stance_}, tightGap), row({approach_, aim_}, tightGap)}, tightGap);
}

QLayout* OrderCard::makeButtons() {
    QBoxLayout* buttons = row({caption(Tr::tr("Attack"))}, 3);
    for (std::size_t place = 0; place < targets_.size(); ++place) {
        const UnitId target = arena::unitAt(arena::enemySide, place);
        targets_[place] = button(qPrintable("orderAttack" + keyOf(target)), keyOf(target));
        connect(targets_[place], &QPushButton::clicked, this, [this, target] { attack(target, false); });
        buttons->addWidget(targets_[place], 3);
        targets_[place]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    hold_->setToolTip(Tr::tr("Stay here, and attack whoever is in reach (H on the field)"));
    auto_->setToolTip(Tr::tr("Fight on its own (U on the field)"));
    for (QPushButton* other : {hold_, auto_}) {
        other->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons->addWidget(other, 5);
    }
    connect(hold_, &QPushButton::clicked, this, [this] { giveAndMoveOn({OrderKind::Hold}); });
    connect(auto_, &QPushButton::clicked, this, [this] { giveAndMoveOn({OrderKind::Auto}); });
    return buttons;
}

void OrderCard::addKeys(QWidget& canvas) {
    const auto onKey = [&](Qt::Key key, auto action) {
        new QShortcut(key, &canvas, this, action, Qt::WidgetShortcut);
    };
    const auto cycling = [](QComboBox* box) {
        return [box] {
            if (!box->isEnabled() || !box->isVisible())
                return;
            box->setCurrentIndex((box->currentIndex() + 1) % box->count());
            emit box->activated(box->currentIndex());
        };
    };
    onKey(Qt::Key_M, cycling(move_));
    onKey(Qt::Key_P, cycling(approach_));
    onKey(Qt::Key_O, cycling(aim_));
    onKey(Qt::Key_S, cycling(stance_));
    onKey(Qt::Key_H, [this] { hold_->click(); });
    onKey(Qt::Key_U, [this] { auto_->click(); });
}

void OrderCard::select(UnitId unit) {
    unit_ = unit;
    listMoves();
    showUnit(true);
    emit selectionChanged(unit);
}

void OrderCard::follow(bool jumped) {
    if (playback_.bout<arena::Field>() == nullptr)
        return;
    if (jumped)
        select(unit_);
    if (std::exchange(stepShown_, field().steps()) != field().steps() || jumped)
        selectWhoeverWaits();
    showUnit(jumped);
}

void OrderCard::selectWhoeverWaits() {
    const bool waiting = playback_.waitsForOrder();
    const auto fits = [&](UnitId unit) {
        return waiting ? field().waitsForOrder(unit) : field().stands(unit);
    };
    const std::span<const UnitId> party = field().cast().units(arena::playerSide);
    if (const auto first = std::ranges::find_if(party, fits); !fits(unit_) && first != party.end())
        select(*first);
}

void OrderCard::showUnit(bool jumped) {
    const arena::Cast& cast = field().cast();
    name_->setText(cast.titleOf(unit_));
    activity_->setText(activityOf(field(), unit_));
    bars_->showUnit(field(), unit_, jumped);
    const auto stance = stanceIn(field(), unit_);
    stance_->setVisible(stance.has_value());
    if (stance && !stance_->view()->isVisible())
        showChoice(*stance_, static_cast<int>(*stance));
    for (std::size_t place = 0; place < targets_.size(); ++place) {
        const UnitId target = arena::unitAt(arena::enemySide, place);
        targets_[place]->setEnabled(field().stands(target));
        targets_[place]->setAccessibleName(fill(Tr::tr("Attack %1"), cast.titleOf(target)));
    }
}

void OrderCard::listMoves() {
    const Order order = field().body(unit_).order.value_or(Order{});
    const UnitId target = field().body(unit_).victim.value_or(arena::unitAt(arena::enemySide, 0));
    move_->clear();
    move_->addItem(Tr::tr("Its choice of move"));
    for (const Slot slot : every<Slot>) {
        if (!field().holds(unit_, slot))
            continue;
        const arena::Skill& skill = field().cast()[unit_].skills[slot];
        move_->addItem(fill(Tr::tr("%1 (%2), against %3: %4"), skill.technique->name, costText(skill),
                            keyOf(target), outlookOf(field(), unit_, slot, target)),
                       static_cast<int>(slot));
    }
    showChoice(*move_, order.slot ? QVariant(static_cast<int>(*order.slot)) : QVariant());
    listDetails();
    if (order.from || order.spacing)
        showChoice(*approach_, order.from ? static_cast<int>(*order.from)
                                          : firstSpacing + static_cast<int>(*order.spacing));
    if (order.offset)
        showChoice(*aim_, static_cast<int>(bearingOf(*order.offset)));
}

/// Only those that suit the chosen move, or else one of the unit's moves.
void OrderCard::listDetails() {
    const auto any = [chosen = chosenIn<Slot>(*move_), this](auto suits) {
        return std::ranges::any_of(every<Slot>, [&](Slot slot) {
            return chosen.value_or(slot) == slot && field().holds(unit_, slot) &&
                   suits(field().cast()[unit_].skills[slot]);
        });
    };
    approach_->clear();
    approach_->addItem(Tr::tr("From nearest spot"));
    aim_->clear();
    aim_->addItem(Tr::tr("Aim at the target"));
    for (const Compass point : every<Compass>) {
        if (any(std::mem_fn(&arena::Skill::isMelee)))
            approach_->addItem(fill(Tr::tr("Melee from the %1"), labelOf(point).toLower()),
                               static_cast<int>(point));
        if (any(arena::isArea))
            aim_->addItem(fill(Tr::tr("Aim %1 m %2"), arena::metresText(aimAside), labelOf(point).toLower()),
                          static_cast<int>(point));
    }
    for (const arena::Spacing spacing : every<arena::Spacing>) {
        if (any(std::mem_fn(&arena::Skill::isRanged)))
            approach_->addItem(labelOf(spacing), firstSpacing + static_cast<int>(spacing));
    }
    showChoice(*approach_, {});
    showChoice(*aim_, {});
}

std::vector<arena::Point> OrderCard::waypointsKept(bool addsOn) const {
    const std::optional<Order>& order = field().body(unit_).order;
    return addsOn && order ? order->waypoints : std::vector<arena::Point>();
}

Order OrderCard::attackOrder(UnitId target, bool addsOn) const {
    Order order{.kind = OrderKind::Attack,
                .slot = chosenIn<Slot>(*move_),
                .target = target,
                .waypoints = waypointsKept(addsOn)};
    if (const auto approach = chosenIn<int>(*approach_); approach && *approach < firstSpacing)
        order.from = static_cast<Compass>(*approach);
    else if (approach)
        order.spacing = static_cast<arena::Spacing>(*approach - firstSpacing);
    if (const auto aim = chosenIn<Compass>(*aim_))
        order.offset = toward(*aim, aimAside);
    return order;
}

void OrderCard::attack(UnitId target, bool addsOn) {
    giveAndMoveOn(attackOrder(target, addsOn));
}

void OrderCard::walk(arena::Point place, bool addsOn) {
    // The unit stays selected, since more waypoints may follow.
    Order order{.kind = OrderKind::Walk, .waypoints = waypointsKept(addsOn)};
    order.waypoints.push_back(place);
    give(order);
}

/// A unit that has a target takes up a change at once.
void OrderCard::amendAttack() {
    const arena::Body& body = field().body(unit_);
    if (body.isOrderedTo(OrderKind::Attack))
        give(attackOrder(body.order->target, !body.order->spacing));
    else if (body.victim && field().stands(*body.victim))
        give(attackOrder(*body.victim, false));
}

bool OrderCard::give(Order order) {
    playback_.setPlaying(false);
    order.unit = unit_;
    return playback_.give(order);
}

void OrderCard::giveAndMoveOn(const Order& order) {
    if (give(order))
        selectWhoeverWaits();
}

} // namespace tensai::gui
