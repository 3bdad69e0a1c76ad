#include "app/gui/widgets/tab_order.h"

#include <QLayout>
#include <QScrollArea>

namespace tensai::gui {
namespace {

void gatherTabStops(QWidget& widget, QWidgetList& stops);

void gatherTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->layout() != nullptr)
            gatherTabStops(*item->layout(), stops);
        else if (item->widget() != nullptr && item->widget()->isVisible())
            gatherTabStops(*item->widget(), stops);
    }
}

void gatherTabStops(QWidget& widget, QWidgetList& stops) {
    if (const auto* area = qobject_cast<QScrollArea*>(&widget))
        gatherTabStops(*area->widget(), stops);
    else if ((widget.focusPolicy() & Qt::TabFocus) != 0)
        stops << &widget;
    else if (widget.layout() != nullptr)
        gatherTabStops(*widget.layout(), stops);
}

} // namespace

void orderTabsByLayout(QWidget& root) {
    QWidgetList stops;
    gatherTabStops(root, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace tensai::gui
