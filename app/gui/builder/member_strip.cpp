#include "app/gui/builder/member_strip.h"

#include "app/gui/builder/member_tile.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/layouts.h"
#include "model/members.h"
#include "model/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

#include <numeric>

namespace tensai::gui {

MemberStrip::MemberStrip(Form form, const QString& namePrefix) : form_(form) {
    QBoxLayout* layout = row({}, form == Form::Compact ? 2 : tightGap);
    for (Place place = 0; place < teamSize; ++place) {
        auto* tile = tiles_[place] = new MemberTile(form == Form::Compact);
        tile->setObjectName(namePrefix + "Member" + asText(place + 1));
        tile->installEventFilter(this);
        connect(tile, &QAbstractButton::clicked, this, [this, place] { emit chosen(place); });
        layout->addWidget(tile, 1);
    }
    setLayout(layout);
}

void MemberStrip::setMembers(const PackPtr& pack, const std::vector<Member>& members, Place current,
                             const std::vector<double>& health) {
    pack_ = pack;
    members_ = members;
    current_ = current;
    health_ = health;
    showOrder(0, 0);
}

void MemberStrip::flag(const std::vector<Place>& places) {
    flagged_ = places;
    showOrder(0, 0);
}

QWidget& MemberStrip::tileAt(Place place) const {
    return *tiles_[place];
}

/// Shows the members as they would stand if the one at `from` moved to `to`.
void MemberStrip::showOrder(Place from, Place to) {
    std::vector<Place> order(teamSize);
    std::iota(order.begin(), order.end(), 0);
    moveWithin(order, from, to);
    for (Place place = 0; place < teamSize; ++place) {
        const Place shown = order[place];
        MemberTile::Look look{.name = shown == members_.size() ? Tr::tr("Add") : Tr::tr("Empty place"),
                              .isCurrent = shown == (dropPlace_ ? from : current_)};
        if (shown < members_.size()) {
            look.emblem = iconOf(pack_->creatures[members_[shown].creature]);
            look.name = displayName(*pack_, members_[shown]);
            look.isFlagged = std::ranges::count(flagged_, shown) > 0;
        }
        if (shown < health_.size())
            look.health = health_[shown];
        tiles_[place]->setLook(look);
        tiles_[place]->setEnabled(shown <= members_.size());
    }
}

bool MemberStrip::eventFilter(QObject* watched, QEvent* event) {
    const auto place = static_cast<Place>(std::ranges::find(tiles_, watched) - tiles_.begin());
    switch (event->type()) {
    case QEvent::KeyPress: return takeKey(place, *static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return form_ == Form::Full && place < members_.size() &&
               takeMouse(place, *static_cast<QMouseEvent*>(event));
    case QEvent::ContextMenu:
        if (place < members_.size())
            showMenu(place, static_cast<QContextMenuEvent*>(event)->globalPos());
        return true;
    default: return false;
    }
}

bool MemberStrip::takeKey(Place place, const QKeyEvent& key) {
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        emit chosen(place);
        return true;
    }
    if (key.matches(QKeySequence::Delete) && place < members_.size()) {
        emit removalAsked(place);
        return true;
    }
    if (key.key() != Qt::Key_Left && key.key() != Qt::Key_Right)
        return false;
    const int next = place + (key.key() == Qt::Key_Left ? -1 : 1);
    const bool moves = form_ == Form::Full && key.modifiers().testFlag(Qt::ControlModifier);
    if (next < 0 || next >= teamSize || std::max<int>(next, place) + (moves ? 1 : 0) > std::ssize(members_))
        return true;
    if (moves)
        emit moved(place, static_cast<Place>(next));
    else if (next < std::ssize(members_))
        emit chosen(static_cast<Place>(next));
    tiles_[next]->setFocus();
    return true;
}

bool MemberStrip::takeMouse(Place place, const QMouseEvent& mouse) {
    const QPoint position = tiles_[place]->mapToParent(mouse.pos());
    if (mouse.type() == QEvent::MouseButtonPress) {
        pressedAt_ = position;
        return false;
    }
    if (mouse.type() == QEvent::MouseButtonRelease) {
        const auto target = std::exchange(dropPlace_, std::nullopt);
        if (!target)
            return false;
        tiles_[place]->unsetCursor();
        tiles_[*target]->setFocus();
        showOrder(0, 0);
        if (*target != place)
            emit moved(place, *target);
        else
            emit chosen(place);
        return true;
    }
    const bool farEnough = (position - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
    if (!mouse.buttons().testFlag(Qt::LeftButton) || !(dropPlace_ || farEnough))
        return false;
    dropPlace_ = std::clamp(position.x() * teamSize / width(), 0, static_cast<int>(members_.size()) - 1);
    tiles_[place]->setDown(false);
    tiles_[place]->setCursor(Qt::ClosedHandCursor);
    showOrder(place, *dropPlace_);
    return true;
}

void MemberStrip::showMenu(Place place, QPoint globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (form_ == Form::Full) {
        menu->addAction(Tr::tr("Move left\tCtrl+Left"), this, [=, this] { emit moved(place, place - 1); })
            ->setEnabled(place > 0);
        menu->addAction(Tr::tr("Move right\tCtrl+Right"), this, [=, this] { emit moved(place, place + 1); })
            ->setEnabled(place + 1 < std::ssize(members_));
    }
    menu->addAction(glyph("trash"), Tr::tr("Remove\tDel"), this, [=, this] { emit removalAsked(place); });
    menu->popup(globalPosition);
}

} // namespace tensai::gui
