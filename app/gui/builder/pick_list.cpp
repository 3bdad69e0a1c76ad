#include "app/gui/builder/pick_list.h"

#include "app/gui/widgets/prose.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace tensai::gui {

PickList::PickList(QLineEdit& search) : search_(search) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setIndentation(0);
    setMouseTracking(true);
    setAutoScroll(false); // A half-hidden row must not slide away from under the pointer.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    search.installEventFilter(this);
}

bool PickList::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &search_)
        return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event));
    return QTreeView::eventFilter(watched, event);
}

bool PickList::takeKey(QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        keyPressEvent(&key);
        scrollTo(currentIndex());
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (currentIndex().isValid())
            emit picked(currentIndex());
        return true;
    default: return false;
    }
}

void PickList::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        layOutProse({{{emptyText_, TextStyle::Body, Tone::Muted}}}, width() - 2 * gap, &painter, {gap, gap});
    }
}

bool PickList::highlightAt(QPoint position) {
    const QModelIndex index = indexAt(position);
    if (index.isValid())
        setCurrentIndex(index.siblingAtColumn(0));
    return index.isValid();
}

void PickList::mouseMoveEvent(QMouseEvent* event) {
    highlightAt(event->pos());
}

void PickList::mousePressEvent(QMouseEvent* event) {
    isPressed_ = event->button() == Qt::LeftButton && highlightAt(event->pos());
}

void PickList::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(isPressed_, false) && highlightAt(event->pos()))
        emit picked(currentIndex());
}

// Its first click has picked, and the second would land on whatever is listed next.
void PickList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {}

} // namespace tensai::gui
