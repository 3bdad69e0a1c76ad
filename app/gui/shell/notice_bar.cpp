#include "app/gui/shell/notice_bar.h"

#include "app/gui/theme/icons.h"
#include "app/gui/widgets/layouts.h"

#include <QAccessible>

namespace tensai::gui {

NoticeBar::NoticeBar() {
    text_->setObjectName("notice");
    setLayout(row({icon_, {text_->elided(), 1}}));
    setContentsMargins(gap, 0, 0, 0);
    expiry_.setSingleShot(true);
    connect(&expiry_, &QTimer::timeout, icon_, &QLabel::clear);
    connect(&expiry_, &QTimer::timeout, text_, &QLabel::clear);
}

void NoticeBar::post(const QString& message, Tone tone) {
    using namespace std::chrono_literals;
    const bool trouble = tone >= Tone::Warning;
    const char* calm = tone == Tone::Good ? "check-circle-fill" : "info-circle";
    icon_->setPixmap(
        glyph(trouble ? "exclamation-triangle-fill" : calm, tone).pixmap({14, 14}, devicePixelRatioF()));
    text_->setText(message);
    text_->setToolTip(plainTooltip(message));
    text_->setTone(tone);
    expiry_.start(trouble ? 20s : 8s);
    QAccessibleEvent alert(text_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace tensai::gui
