#include "app/gui/builder/member_tile.h"

#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"
#include "app/gui/widgets/gliding_bar.h"
#include "app/gui/widgets/label.h"

namespace tensai::gui {

MemberTile::MemberTile(bool compact) : compact_(compact) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumWidth(compact ? 30 : 72);
    setFixedHeight(compact ? 40 : 48);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void MemberTile::setLook(const Look& look) {
    look_ = look;
    setText(plainButtonText(look.name));
    setAccessibleName(look.name);
    setToolTip(plainTooltip(look.name));
    update();
}

void MemberTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool isEmpty = look_.emblem.isNull();
    const QColor fill = look_.isCurrent ? colors().selection : colors().surface;
    if (isEnabled()) {
        paintBox(painter, rect(), underMouse() ? mixed(fill, colors().text, 0.06) : fill,
                 look_.isCurrent ? colors().accent : colors().border);
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colors().border, 1, Qt::DashLine));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
        return;
    }
    if (hasFocus())
        paintFocusRing(painter, rect());

    const int side = compact_ ? std::min(width() - 4, 30) : std::clamp(width() - 94, 26, 40);
    const QRect picture(compact_ ? (width() - side) / 2 : 5, (height() - side) / 2 - (look_.health ? 3 : 0),
                        side, side);
    if (isEmpty)
        glyph("plus-lg", Tone::Accent).paint(&painter, picture.adjusted(6, 6, -6, -6));
    else
        look_.emblem.paint(&painter, picture, Qt::AlignCenter,
                           look_.health == 0.0 ? QIcon::Disabled : QIcon::Normal);
    if (!compact_) {
        paintText(painter, rect().adjusted(picture.right() + 5, 0, -2, 0), look_.name,
                  look_.isCurrent ? TextStyle::Strong : TextStyle::Body,
                  isEmpty ? Tone::Accent : Tone::Plain);
    }
    if (look_.health) {
        paintBar(painter, QRectF(4, height() - 7, width() - 8, 3), *look_.health, healthColor(*look_.health));
    }
    if (look_.isFlagged)
        glyph("exclamation-triangle-fill", Tone::Warning).paint(&painter, width() - 16, 4, 12, 12);
}

} // namespace tensai::gui
