#pragma once

#include "app/gui/theme/theme.h"

#include <QBoxLayout>

#include <variant>

class QScrollArea;

// Layouts written as lists: `row({name, Stretch{}, button})`. None has margins.
namespace tensai::gui {

struct Stretch {};

/// A widget or layout with its share of the spare room, or empty room.
struct LayoutPart {
    LayoutPart(QWidget* widget, int stretch = 0) : content(widget), stretch(stretch) {}
    LayoutPart(QLayout* layout, int stretch = 0) : content(layout), stretch(stretch) {}
    LayoutPart(Stretch room) : content(room), stretch(1) {}

    std::variant<QWidget*, QLayout*, Stretch> content;
    int stretch;
};

QBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing = gap);
QBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing = gap);

/// A plain widget around a layout.
QWidget* holding(QLayout* layout);

/// Scrolls up and down when the window is too short for the content. It has no frame or background.
QScrollArea* scrolling(QWidget* content);

/// Moves widgets to where recent changes will put them, so that they are not painted on the way there.
void settleLayouts();

/// Deletes everything in a layout.
void clearLayout(QLayout& layout);

} // namespace tensai::gui
