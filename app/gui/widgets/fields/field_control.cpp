#include "app/gui/widgets/fields/field_control.h"

namespace tensai::gui {

void FieldControl::arrange(QLayout* layout, QWidget* main, const QString& objectName,
                           const QString& accessibleName) {
    main->setObjectName(objectName);
    main->setAccessibleName(accessibleName);
    setLayout(layout);
    setFocusProxy(main);
}

} // namespace tensai::gui
