#include "app/gui/widgets/tile_button.h"

#include "app/gui/theme/painting.h"
#include "app/gui/theme/shaped_text.h"
#include "app/gui/widgets/label.h"

#include <QKeyEvent>

namespace tensai::gui {

TileButton::TileButton(const QString& objectName, const Look& look) {
    setObjectName(objectName);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setLook(look);
}

void TileButton::setLook(const Look& look) {
    look_ = look;
    QStringList lines;
    for (const Paragraph& line : look.lines)
        lines << plainTextOf(line);
    setAccessibleName(look.title);
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainTooltip(look.tooltip));
    update();
}

void TileButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

void TileButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool lit = isEnabled() && (isChecked() || isDown());
    const bool pointed = isEnabled() && underMouse();
    const QColor rest = isEnabled() ? mixed(colors().surface, colors().raised, 0.5) : colors().surface;
    paintBox(painter, rect(), lit ? colors().selection : mixed(rest, colors().selection, pointed ? 0.6 : 0),
             lit || pointed ? colors().accent : colors().border);
    if (hasFocus())
        paintFocusRing(painter, rect());

    const QIcon::Mode mode = isEnabled() ? QIcon::Normal : QIcon::Disabled;
    QRect text = rect().adjusted(gap + 2, tightGap + 2, -gap, -tightGap);
    const int titleHeight = QFontMetrics(fontOf(TextStyle::Heading)).height() + 2;
    if (!look_.emblem.isNull()) {
        const int side = std::min({height() - gap - tightGap, width() / 4, emblemSide_});
        look_.emblem.paint(&painter, {gap, (height() - side) / 2, side, side}, Qt::AlignCenter, mode);
        text.setLeft(side + 2 * gap);
        const int needed = titleHeight + layOutProse(look_.lines, text.width());
        text.setTop(std::max(2, (height() - needed) / 2));
    }
    QRect title(text.topLeft(), QSize(text.width(), titleHeight));
    const int badgeStep = titleHeight + 2;
    title.setRight(title.right() - badgeStep * static_cast<int>(look_.badges.size()));
    QRect spot(title.right() + 3, title.top(), titleHeight, titleHeight);
    for (const QIcon& badge : look_.badges) {
        badge.paint(&painter, spot, Qt::AlignCenter, mode);
        spot.translate(badgeStep, 0);
    }
    const bool roomy =
        QFontMetrics(fontOf(TextStyle::Heading)).horizontalAdvance(look_.title) < title.width();
    paintText(painter, title, look_.title, roomy ? TextStyle::Heading : TextStyle::Strong,
              isEnabled() ? Tone::Plain : Tone::Muted);

    // Lines that do not fit are left to the tooltip.
    std::vector<Paragraph> lines = look_.lines;
    const int forFigures = look_.figures.empty() ? 0 : fontMetrics().height();
    while (lines.size() > 1 && layOutProse(lines, text.width()) > text.height() - titleHeight - forFigures)
        lines.pop_back();
    painter.setClipRect(text);
    const int taken = layOutProse(lines, text.width(), &painter, {text.left(), title.bottom() + 1});
    paintFigures(painter, text.adjusted(0, titleHeight + taken, 0, 0));
}

/// Each is under its icon, or beside it where there is less room.
void TileButton::paintFigures(QPainter& painter, const QRect& room) const {
    const int line = fontMetrics().height();
    if (look_.figures.empty() || room.height() < line)
        return;
    const bool stacked = height() >= 11 * line && room.height() >= 4 * line;
    if (stacked)
        paintText(painter, {room.left(), room.bottom() - 4 * line + 2, room.width(), line},
                  look_.figuresTitle, TextStyle::Small, Tone::Muted);
    // Side by side, each takes what its digits need and an equal share of the rest.
    const auto needOf = [stacked](const Figure& figure) {
        return stacked ? 0 : ShapedText::of(figure.text, TextStyle::Small).width();
    };
    int spare = room.width();
    for (const Figure& figure : look_.figures)
        spare -= needOf(figure);
    QRect cell(room.left(), room.bottom() - line, 0, line);
    for (const Figure& figure : look_.figures) {
        cell.setWidth(needOf(figure) + spare / static_cast<int>(look_.figures.size()));
        if (stacked) {
            figure.icon.paint(&painter, cell.adjusted(0, -line * 3 / 2 - 2, 0, -line - 2));
            paintText(painter, cell, figure.text, TextStyle::Strong, figure.tone, Qt::AlignHCenter);
        } else {
            figure.icon.paint(&painter, cell.left(), cell.top(), line - 3, line);
            paintText(painter, cell.adjusted(line - 2, 0, 2, 0), figure.text, TextStyle::Small, figure.tone);
        }
        cell.translate(cell.width(), 0);
    }
}

} // namespace tensai::gui
