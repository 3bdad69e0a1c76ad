#include "app/gui/widgets/wheel_view.h"

#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"
#include "calc/rules/wheels.h"
#include "model/terms.h"
#include "model/text.h"

#include <QKeyEvent>

#include <numbers>

namespace tensai::gui {
namespace {

constexpr int wheelLineHeight = 15;
constexpr int wheelCaptionHeight = 2 * wheelLineHeight;

} // namespace

WheelView::WheelView(Wheel wheel) : wheel_(wheel) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setObjectName(wheel == Wheel::Elements ? "elementWheel" : "actionWheel");
    setAccessibleName(wheel == Wheel::Elements ? Tr::tr("The element wheel") : Tr::tr("The action wheel"));
    pointAt(none);
}

void WheelView::setReversed(bool reversed) {
    reversed_ = reversed;
    pointAt(pointed_);
}

QString WheelView::caption() const {
    QStringList beaten;
    QStringList overwhelmed;
    for (int step = 1; step < memberCount(); ++step) {
        const int place = (shown() + (reversed_ ? memberCount() - step : step)) % memberCount();
        if (const Beating how = beating(shown(), place); how != Beating::No)
            (how == Beating::Beats ? beaten : overwhelmed) << labelAt(place);
    }
    const QString text = overwhelmed.isEmpty() ? fill(Tr::tr("%1 beats %2"), labelAt(shown()), listed(beaten))
                                               : fill(Tr::tr("%1 beats %2 and overwhelms %3"),
                                                      labelAt(shown()), listed(beaten), listed(overwhelmed));
    return reversed_ ? fill(Tr::tr("Reversed: %1"), text) : text;
}

void WheelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Colors& theme = colors();
    for (int from = 0; from < memberCount(); ++from) {
        const int next = (from + (reversed_ ? memberCount() - 1 : 1)) % memberCount();
        paintArrow(painter, from, next, QPen(mixed(theme.border, theme.muted, 0.3), 1));
    }
    for (int to = 0; to < memberCount(); ++to) {
        if (const Beating how = beating(shown(), to); how != Beating::No)
            paintArrow(painter, shown(), to, QPen(theme.good, how == Beating::Overwhelms ? 3.2 : 1.6));
    }
    const qreal radius = nodeRadius();
    const qreal middle = (height() - wheelCaptionHeight) / 2.0;
    for (int place = 0; place < memberCount(); ++place) {
        const QPointF centre = centreOf(place);
        const QRectF node(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        iconAt(place).paint(&painter, node.toRect());
        if (place == target_) {
            painter.setPen(QPen(theme.text, 1.5, Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(centre, radius + 2.5, radius + 2.5);
        }
        const qreal top = centre.y() < middle ? node.top() - wheelLineHeight - 1 : node.bottom() + 1;
        // Labels lean outwards, clear of the arrows around the rim.
        const qreal lean = std::clamp((centre.x() - width() / 2.0) / 6, -7.0, 7.0);
        paintText(painter, QRectF(centre.x() + lean - 40, top, 80, wheelLineHeight).toRect(), labelAt(place),
                  place == shown() ? TextStyle::Caption : TextStyle::Small,
                  place == shown() ? Tone::Plain : Tone::Muted, Qt::AlignHCenter);
    }
    painter.setFont(fontOf(TextStyle::Small));
    painter.setPen(theme.of(reversed_ ? Tone::Warning : Tone::Plain));
    painter.drawText(rect().adjusted(2, height() - wheelCaptionHeight, -2, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, caption());
    if (hasFocus())
        paintFocusRing(painter, rect());
}

void WheelView::mouseMoveEvent(QMouseEvent* event) {
    int under = none;
    for (int place = 0; place < memberCount(); ++place) {
        if (QLineF(event->position(), centreOf(place)).length() < nodeRadius() + gap)
            under = place;
    }
    pointAt(under);
}

void WheelView::leaveEvent(QEvent* /*event*/) {
    pointAt(none);
}

void WheelView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Down: pointAt((shown() + 1) % memberCount()); break;
    case Qt::Key_Left:
    case Qt::Key_Up: pointAt((shown() + memberCount() - 1) % memberCount()); break;
    default: QWidget::keyPressEvent(event);
    }
}

void WheelView::markPlaces(int attack, int target) {
    attack_ = attack;
    target_ = target;
    pointAt(none);
}

void WheelView::pointAt(int place) {
    pointed_ = place;
    setAccessibleDescription(caption());
    update();
}

int WheelView::memberCount() const {
    return wheel_ == Wheel::Elements ? enumSize<Element> : enumSize<Action>;
}

int WheelView::shown() const {
    return pointed_ != none ? pointed_ : std::max(attack_, 0);
}

WheelView::Beating WheelView::beating(int attack, int target) const {
    if (wheel_ == Wheel::Elements) {
        const ElementEdge edge = elementEdge(every<Element>[attack], every<Element>[target], reversed_);
        return edge == ElementEdge::Strong ? Beating::Beats : Beating::No;
    }
    switch (pairingOf(every<Action>[attack], every<Action>[target], reversed_)) {
    case Pairing::Super: return Beating::Overwhelms;
    case Pairing::Strong: return Beating::Beats;
    default: return Beating::No;
    }
}

QString WheelView::labelAt(int place) const {
    return wheel_ == Wheel::Elements ? labelOf(every<Element>[place]) : labelOf(every<Action>[place]);
}

QIcon WheelView::iconAt(int place) const {
    return wheel_ == Wheel::Elements ? iconOf(std::optional(every<Element>[place]))
                                     : iconOf(std::optional(every<Action>[place]));
}

qreal WheelView::nodeRadius() const {
    return std::clamp(std::min(width(), height()) / 18.0, 10.0, 18.0);
}

QPointF WheelView::centreOf(int place) const {
    constexpr qreal halfLabelWidth = 34;
    const QPointF middle(width() / 2.0, (height() - wheelCaptionHeight) / 2.0 + 2);
    const qreal tall = middle.y() - nodeRadius() - wheelLineHeight - 2;
    // Low windows flatten it, which leaves its members more room than a small circle would.
    const qreal wide = std::min(middle.x() - halfLabelWidth, tall * 1.35);
    const qreal angle = 2 * std::numbers::pi * place / memberCount();
    return middle + QPointF(wide * std::sin(angle), -std::min(tall, wide) * std::cos(angle));
}

void WheelView::paintArrow(QPainter& painter, int from, int to, const QPen& pen) const {
    const QLineF whole(centreOf(from), centreOf(to));
    const QPointF along = (whole.p2() - whole.p1()) / whole.length();
    const QPointF across(-along.y(), along.x());
    const QPointF tip = whole.p2() - along * (nodeRadius() + 3);
    const qreal head = 4 + 1.5 * pen.widthF();
    const QPointF neck = tip - along * head;
    painter.setPen(pen);
    painter.drawLine(whole.p1() + along * (nodeRadius() + 3), neck);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({tip, neck + across * head / 2, neck - across * head / 2}));
}

} // namespace tensai::gui
