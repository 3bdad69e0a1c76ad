#pragma once

#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

// Ordinary controls, each with an object name for tests and a name for screen readers.
namespace tensai::gui {

template <class Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

QPushButton* button(const char* objectName, const QString& text, const QString& glyphName = {});

/// For the one thing to do next.
QPushButton* primaryButton(const char* objectName, const QString& text, const QString& glyphName = {});

/// Only an icon, with `purpose` as its tooltip.
QToolButton* glyphButton(const char* objectName, const QString& purpose, const QString& glyphName);

/// Puts a name from the user on a button: as plain text, and cut short if it is long.
void showOnButton(QAbstractButton& button, const QString& name);

QLineEdit* searchBox(const char* objectName, const QString& placeholder);

} // namespace tensai::gui
