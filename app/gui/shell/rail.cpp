#include "app/gui/shell/rail.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/layouts.h"

#include <QAction>

namespace tensai::gui {
namespace {

QToolButton* railButton(QAction* action) {
    auto* made = new QToolButton;
    made->setObjectName(action->objectName() + "Button");
    made->setDefaultAction(action);
    made->setAutoRaise(true);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

} // namespace

Rail::Rail(const QList<QAction*>& pages, QAction* undo, QAction* redo) {
    QBoxLayout* layout = column({}, tightGap);
    layout->setContentsMargins(tightGap, tightGap, tightGap, 0);
    for (QAction* page : pages) {
        QToolButton* entry = railButton(page);
        entry->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        entry->setIconSize({20, 20});
        entry->setFont(fontOf(TextStyle::Small));
        entry->setMinimumHeight(50);
        entry->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        layout->addWidget(entry);
    }
    layout->addStretch();
    layout->addLayout(row({railButton(undo), railButton(redo)}, 0));
    setLayout(layout);
}

} // namespace tensai::gui
