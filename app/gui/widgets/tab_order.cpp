#include "app/gui/widgets/tab_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace tensai::gui {
namespace {

QWidgetList widgetsHeldBy(const QLayout& layout) {
    QWidgetList widgets;
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout() != nullptr)
            widgets << widgetsHeldBy(*item->layout());
        else if (item->widget() != nullptr)
            widgets << item->widget();
    }
    return widgets;
}

QWidgetList childrenInReadingOrder(const QWidget& parent) {
    if (parent.layout() != nullptr)
        return widgetsHeldBy(*parent.layout());
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::ranges::stable_sort(
        children, {}, [](const QWidget* child) { return std::pair(child->geometry().bottom(), child->x()); });
    return children;
}

void gatherTabStops(const QWidget& parent, QWidgetList& stops) {
    for (QWidget* child : childrenInReadingOrder(parent)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow())
            continue;
        const bool takesTab = (child->focusPolicy() & Qt::TabFocus) != 0 || child->hasFocus();
        if (takesTab && child->focusProxy() == nullptr)
            stops << child;
        gatherTabStops(*child, stops);
    }
}

} // namespace

bool moveFocusByLayout(QWidget& window, bool forward) {
    QWidgetList stops;
    gatherTabStops(window, stops);
    if (stops.isEmpty())
        return false;
    if (!forward)
        std::ranges::reverse(stops);
    stops[(stops.indexOf(window.focusWidget()) + 1) % stops.size()]->setFocus(
        forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace tensai::gui
