#include "app/gui/theme/flat_style.h"

#include "app/gui/theme/icons.h"
#include "app/gui/theme/painting.h"

#include <QAbstractButton>
#include <QStyleOption>

namespace tensai::gui {
namespace {

constexpr const char* primaryProperty = "primary";
constexpr int controlHeight = 26;
constexpr int iconGap = 6;

bool has(const QStyleOption& option, QStyle::State flags) {
    return (option.state & flags) == flags;
}

bool isPrimary(const QStyleOption& option, const QWidget* widget) {
    return widget != nullptr && has(option, QStyle::State_Enabled) &&
           widget->property(primaryProperty).toBool();
}

void paintButton(QPainter& painter, const QStyleOption& option, bool primary) {
    const Colors& theme = colors();
    const bool pressed = has(option, QStyle::State_Sunken);
    const bool hovered = has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    const bool checked = has(option, QStyle::State_On);
    const bool flat = has(option, QStyle::State_AutoRaise);
    QColor fill = checked ? theme.selection : theme.surface;
    if (primary)
        fill = theme.accent;
    if (pressed || hovered)
        fill = mixed(fill, theme.text, pressed ? 0.16 : 0.08);
    if (!flat || pressed || hovered || checked)
        paintBox(painter, option.rect, fill, flat || primary ? QColor() : theme.border);
    if (has(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        paintFocusRing(painter, option.rect);
        if (primary)
            paintBox(painter, option.rect.adjusted(2, 2, -2, -2), {}, theme.onAccent, cornerRadius - 2);
    }
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& button, bool primary) {
    constexpr int menuArrowWidth = 12;
    const bool hasIcon = !button.icon.isNull();
    const int iconRoom = hasIcon ? button.iconSize.width() + (button.text.isEmpty() ? 0 : iconGap) : 0;
    QRect room = button.rect.adjusted(
        0, 0, button.features.testFlag(QStyleOptionButton::HasMenu) ? -menuArrowWidth : 0, 0);
    const int width = iconRoom + button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width();
    room.setLeft(room.left() + std::max(0, (room.width() - width) / 2));
    if (hasIcon) {
        // A glyph that is selected and on takes the colour for text on the accent.
        const QIcon::Mode usual = has(button, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled;
        button.icon.paint(&painter, QRect(room.topLeft(), QSize(button.iconSize.width(), room.height())),
                          Qt::AlignCenter, primary ? QIcon::Selected : usual,
                          primary ? QIcon::On : QIcon::Off);
        room.setLeft(room.left() + iconRoom);
    }
    painter.setPen(primary ? colors().onAccent : button.palette.buttonText().color());
    painter.drawText(room, Qt::AlignVCenter | Qt::TextHideMnemonic,
                     width - iconRoom <= room.width()
                         ? button.text
                         : button.fontMetrics.elidedText(button.text, Qt::ElideRight, room.width() + 1,
                                                         Qt::TextShowMnemonic));
}

void paintField(QPainter& painter, const QStyleOption& option) {
    const Colors& theme = colors();
    paintBox(painter, option.rect, has(option, QStyle::State_Enabled) ? theme.surface : theme.window,
             has(option, QStyle::State_HasFocus) ? theme.accent : theme.border);
}

void paintStroke(QPainter& painter, const QPolygonF& points, const QColor& color, qreal width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

void paintChevron(QPainter& painter, const QRectF& rect, Qt::ArrowType direction) {
    const qreal rise = direction == Qt::UpArrow ? -1.5 : 1.5;
    paintStroke(painter, QPolygonF({{-3, -rise}, {0, rise}, {3, -rise}}).translated(rect.center()),
                colors().muted, 1.4);
}

void paintIndicator(QPainter& painter, const QStyleOption& option, bool round) {
    const Colors& theme = colors();
    const QRectF box = option.rect;
    const bool on = has(option, QStyle::State_On);
    const QColor mark = has(option, QStyle::State_Enabled) ? theme.accent : theme.muted;
    paintBox(painter, box, on ? mark : theme.surface, on ? mark : theme.muted, round ? box.height() / 2 : 3);
    if (on && round)
        paintBox(painter, box.adjusted(4, 4, -4, -4), theme.onAccent, {}, box.height() / 2);
    else if (on)
        paintStroke(painter, QPolygonF({{-3.5, 0}, {-1, 2.5}, {3.5, -2.5}}).translated(box.center()),
                    theme.onAccent, 1.8);
}

void paintRule(QPainter& painter, const QRect& rect, const QColor& color, int thickness = 1) {
    painter.fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness, color);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::makePrimary(QAbstractButton& button) {
    button.setProperty(primaryProperty, true);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: paintButton(*painter, *option, isPrimary(*option, widget)); return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        paintIndicator(*painter, *option, element == PE_IndicatorRadioButton);
        return;
    case PE_IndicatorArrowDown: paintChevron(*painter, option->rect, Qt::DownArrow); return;
    case PE_Frame: paintBox(*painter, option->rect, {}, colors().border, 0); return;
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem: return;
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange))
            paintBox(*painter, option->rect, {}, colors().accent, 3);
        return;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            paintField(*painter, *option);
        return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Colors& theme = colors();
    switch (element) {
    case CE_PushButtonLabel:
        paintButtonLabel(*painter, *qstyleoption_cast<const QStyleOptionButton*>(option),
                         isPrimary(*option, widget));
        return;
    case CE_TabBarTabShape:
        if (has(*option, State_Selected))
            paintRule(*painter, option->rect, theme.accent, 2);
        else
            paintRule(*painter, option->rect, has(*option, State_MouseOver) ? theme.muted : theme.border);
        return;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, theme.surface);
        paintRule(*painter, option->rect, theme.border);
        return;
    case CE_ProgressBarGroove: paintBox(*painter, option->rect, theme.raised); return;
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
            bar && bar->maximum > bar->minimum && !bar->textVisible) {
            const double share =
                static_cast<double>(bar->progress - bar->minimum) / (bar->maximum - bar->minimum);
            paintBar(*painter, option->rect, share, theme.accent);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
        return;
    case CE_Splitter: return;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option);
        paintChevron(*painter, part(SC_ComboBoxArrow), Qt::DownArrow);
        return;
    case CC_SpinBox:
        if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option); spin->frame)
            paintField(*painter, *option);
        if (part(SC_SpinBoxUp).isValid()) {
            paintChevron(*painter, part(SC_SpinBoxUp).translated(0, 1), Qt::UpArrow);
            paintChevron(*painter, part(SC_SpinBoxDown).translated(0, -1), Qt::DownArrow);
        }
        return;
    case CC_ScrollBar:
        painter->fillRect(option->rect, colors().surface);
        paintBox(*painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                 mixed(colors().border, colors().muted, has(*option, State_MouseOver) ? 0.7 : 0.3), {}, 3);
        return;
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton: return {contents.width() + 2 * wideGap, std::max(size.height(), controlHeight)};
    case CT_ToolButton: return size.expandedTo({controlHeight, controlHeight});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_TabBarTab: return size.expandedTo({0, controlHeight});
    default: return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    // Text keeps clear of a field's round corners.
    const bool isField = element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0;
    return isField ? rect.adjusted(tightGap, 0, -tightGap, 0) : rect;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    if (control != CC_ScrollBar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
        return {};
    // Fusion's layout, stretched so that its two arrow buttons fall outside the bar.
    QStyleOptionSlider bar = *qstyleoption_cast<const QStyleOptionSlider*>(option);
    const int button = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint along = bar.orientation == Qt::Horizontal ? QPoint(button, 0) : QPoint(0, button);
    bar.rect.setBottomRight(bar.rect.bottomRight() + 2 * along);
    return QProxyStyle::subControlRect(control, &bar, part, widget).translated(-along);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Every menu bar asks for this one, and Fusion's would load all of Qt's image plugins at the start.
    return icon == SP_ToolBarHorizontalExtensionButton ? glyph("three-dots")
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 10;
    case PM_SplitterWidth:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing: return gap;
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_ComboBox_Popup: return 0;
    case SH_Table_GridLineColor: return static_cast<int>(colors().raised.rgba());
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace tensai::gui
