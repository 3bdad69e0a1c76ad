#include "app/gui/battle/presses.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace tensai::gui {
namespace {

class RepeatedPressFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return event->type() == QEvent::MouseButtonDblClick;
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->isAutoRepeat() && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    }
};

} // namespace

void ignoreRepeatedPresses(QAbstractButton& button) {
    button.installEventFilter(new RepeatedPressFilter(&button));
}

} // namespace tensai::gui
