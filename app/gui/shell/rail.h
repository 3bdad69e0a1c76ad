#pragma once

#include <QWidget>

namespace tensai::gui {

/// The strip down the window's left side: a button for each page, and undo and redo below.
class Rail : public QWidget {
    Q_OBJECT

public:
    Rail(const QList<QAction*>& pages, QAction* undo, QAction* redo);
};

} // namespace tensai::gui
