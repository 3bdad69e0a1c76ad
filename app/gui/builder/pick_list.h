#pragma once

#include <QTreeView>

class QLineEdit;

namespace tensai::gui {

/// A list that works like a menu under a search box: the pointer or the arrows highlight a row, a click or
/// Enter picks it, and the box keeps the keyboard.
class PickList : public QTreeView {
    Q_OBJECT

public:
    explicit PickList(QLineEdit& search);

    /// Shown while it has no rows.
    void setEmptyText(const QString& text) { emptyText_ = text; }

signals:
    void picked(const QModelIndex& index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    /// Returns whether a key pressed in the search box was for the list.
    virtual bool takeKey(QKeyEvent& key);

private:
    bool highlightAt(QPoint position);

    QLineEdit& search_;
    QString emptyText_;
    bool isPressed_ = false;
};

} // namespace tensai::gui
