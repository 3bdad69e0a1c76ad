#include "app/gui/builder/field_button.h"

#include "app/gui/builder/choice_look.h"
#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"
#include "app/gui/widgets/label.h"
#include "model/members.h"
#include "model/search.h"

#include <QKeyEvent>

namespace tensai::gui {
namespace {

constexpr int badgeSide = 16;

} // namespace

FieldButton::FieldButton(const Draft& draft, BuildField field, bool compact)
    : draft_(draft), field_(field), compact_(compact) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    const int line = fontMetrics().height();
    const bool isCreature = field == BuildField::Creature;
    if (compact) {
        setFixedHeight(isCreature ? 2 * line + 6 : line + 6);
    } else {
        setMinimumHeight(isCreature ? 3 * line + 6 : line + 11);
        setMaximumHeight(isCreature ? 6 * line : 4 * line + 4);
    }
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    connect(this, &QAbstractButton::clicked, this, [this] { emit chosen({}); });
}

void FieldButton::refresh() {
    const QString name = nameOf(choiceIn(draft_, field_));
    setText(plainButtonText(name));
    setAccessibleName(fill(Tr::tr("%1: %2"), titleOf(field_), name));
    update();
}

void FieldButton::setMarked(bool marked) {
    marked_ = marked;
    update();
}

bool FieldButton::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const Choice choice = choiceIn(draft_, field_);
        const bool describes = entryOf(choice) != nullptr && field_ != BuildField::InnerSign;
        setToolTip(plainTooltip(describes ? descriptionOf(draft_, choice) : purposeOf(field_)));
    }
    return QAbstractButton::event(event);
}

void FieldButton::keyPressEvent(QKeyEvent* event) {
    const bool plain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit chosen({});
    else if (plain && !event->text().isEmpty() && event->text().front().isLetterOrNumber())
        emit chosen(event->text());
    else
        QAbstractButton::keyPressEvent(event);
}

void FieldButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QColor fill = marked_ ? colors().selection : mixed(colors().surface, colors().raised, 0.45);
    paintBox(painter, rect(), underMouse() ? mixed(fill, colors().text, 0.06) : fill,
             marked_ ? colors().accent : QColor());
    if (hasFocus())
        paintFocusRing(painter, rect());
    const Choice choice = choiceIn(draft_, field_);
    if (const auto* creature = std::get_if<const Creature*>(&choice))
        paintCreature(painter, **creature);
    else if (draft_.member() != nullptr)
        paintEntry(painter, choice);
}

void FieldButton::paintCreature(QPainter& painter, const Creature& creature) const {
    const int margin = compact_ ? 3 : 6;
    const int side = height() - 2 * margin;
    iconOf(creature).paint(&painter, margin, margin, side, side);

    const int lineHeight = fontMetrics().height() + (compact_ ? 0 : 3);
    QRect line(side + margin + gap, height() / 2 - lineHeight, width() - side - margin - 2 * gap, lineHeight);
    paintText(painter, line, compact_ ? displayName(*draft_.pack, *draft_.member()) : creature.name,
              compact_ ? TextStyle::Strong : TextStyle::Heading);
    line.translate(0, lineHeight);
    iconOf(creature.element).paint(&painter, line.left(), line.top(), badgeSide, line.height());
    QStringList notes{creature.element ? labelOf(*creature.element) : Tr::tr("No element")};
    const Passive* passive = draft_.pack->passives.find(creature.passive);
    if (compact_ && passive != nullptr)
        notes << passive->name;
    if (!compact_ && !roleOf(creature).isEmpty())
        notes << roleOf(creature);
    paintText(painter, line.adjusted(badgeSide + tightGap, 0, 0, 0), notes.join(" · "), TextStyle::Small,
              Tone::Muted);
}

void FieldButton::paintEntry(QPainter& painter, const Choice& choice) const {
    const int lineHeight = fontMetrics().height() + 2;
    const bool isEmpty = entryOf(choice) == nullptr;
    const int left = compact_ ? 60 : 66;
    paintText(painter, {compact_ ? tightGap : gap, 0, left, height()}, titleOf(field_), TextStyle::Small,
              Tone::Muted);

    QRect line(left, (height() - lineHeight) / 2, width() - left - 6, lineHeight);
    if (!isEmpty && height() >= 2 * lineHeight + tightGap)
        line.moveBottom(paintSummary(painter, line, choice) - 1);
    iconOf(draft_, choice).paint(&painter, line.left(), line.top(), badgeSide, line.height());
    line.setLeft(line.left() + badgeSide + tightGap);
    Paragraph runs{{nameOf(choice), TextStyle::Body, isEmpty ? Tone::Muted : Tone::Plain}};
    if (const Technique* technique = techniqueOf(choice)) {
        line.setRight(paintBadges(painter, line, *technique));
        const ReadyMove move = asUsedBy(draft_, *technique);
        if (technique->zodiac && move.technique != nullptr) {
            runs.push_back({fill(" %1 %2", labelOf(move.essence), elementName(move.element)),
                            TextStyle::Small, Tone::Muted});
        }
    }
    paintRuns(painter, line, runs);
}

/// Wraps it if there is room, centred together with the line of the name. Returns its top.
int FieldButton::paintSummary(QPainter& painter, const QRect& line, const Choice& choice) const {
    const bool inner = field_ == BuildField::InnerSign;
    const Paragraph summary{{inner ? Tr::tr("For the Zodiac move only") : summaryOf(draft_, choice),
                             TextStyle::Small, Tone::Muted}};
    const int wrapped = layOutProse({summary}, line.width());
    if (line.height() + wrapped + tightGap > height()) {
        paintRuns(painter, line.translated(0, line.height() / 2), summary);
        return line.top() + line.height() / 2;
    }
    const int top = (height() + line.height() - wrapped) / 2;
    layOutProse({summary}, line.width(), &painter, {line.left(), top});
    return top;
}

/// Returns where the room to their left ends.
int FieldButton::paintBadges(QPainter& painter, const QRect& line, const Technique& technique) const {
    QRect badge(line.right() - badgeSide, line.top(), badgeSide, line.height());
    if (const ReadyMove move = asUsedBy(draft_, technique); move.technique != nullptr)
        iconOf(move.essence).paint(&painter, badge);
    badge.translate(-badgeSide - 2, 0);
    iconOf(technique.action).paint(&painter, badge);
    return badge.left() - 2;
}

} // namespace tensai::gui
