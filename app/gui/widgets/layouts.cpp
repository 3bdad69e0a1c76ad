#include "app/gui/widgets/layouts.h"

#include <QCoreApplication>
#include <QScrollArea>

namespace tensai::gui {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutPart> parts, int spacing) {
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const auto& [content, stretch] : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&content))
            box->addWidget(*widget, stretch);
        else if (const auto* layout = std::get_if<QLayout*>(&content))
            box->addLayout(*layout, stretch);
        else
            box->addStretch(stretch);
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing) {
    return boxOf(QBoxLayout::LeftToRight, parts, spacing);
}

QBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing) {
    return boxOf(QBoxLayout::TopToBottom, parts, spacing);
}

QWidget* holding(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void settleLayouts() {
    // Each layout that changes posts a new request to the one around it.
    constexpr int deepestNesting = 4;
    for (int pass = 0; pass < deepestNesting; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void clearLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QLayout* inner = item->layout())
            clearLayout(*inner);
        if (QWidget* widget = item->widget()) {
            // It may be the one whose click led here.
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        }
    }
}

} // namespace tensai::gui
