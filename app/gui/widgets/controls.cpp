#include "app/gui/widgets/controls.h"

#include "app/gui/theme/flat_style.h"
#include "app/gui/theme/icons.h"
#include "app/gui/widgets/label.h"

namespace tensai::gui {

QPushButton* button(const char* objectName, const QString& text, const QString& glyphName) {
    auto* made = new QPushButton(plainButtonText(text));
    made->setObjectName(objectName);
    if (!glyphName.isEmpty())
        made->setIcon(glyph(glyphName));
    return made;
}

QPushButton* primaryButton(const char* objectName, const QString& text, const QString& glyphName) {
    QPushButton* made = button(objectName, text, glyphName);
    FlatStyle::makePrimary(*made);
    return made;
}

QToolButton* glyphButton(const char* objectName, const QString& purpose, const QString& glyphName) {
    auto* made = named(new QToolButton, objectName, purpose);
    made->setIcon(glyph(glyphName));
    made->setToolTip(plainTooltip(purpose));
    made->setAutoRaise(true);
    return made;
}

void showOnButton(QAbstractButton& button, const QString& name) {
    constexpr int widest = 240;
    button.setText(plainButtonText(button.fontMetrics().elidedText(name, Qt::ElideRight, widest)));
    button.setAccessibleDescription(name);
}

QLineEdit* searchBox(const char* objectName, const QString& placeholder) {
    auto* box = named(new QLineEdit, objectName, placeholder);
    box->setPlaceholderText(placeholder);
    box->addAction(glyph("search", Tone::Muted), QLineEdit::LeadingPosition);
    QAction* clear = box->addAction(glyph("x-lg", Tone::Muted), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, box, &QLineEdit::clear);
    QObject::connect(box, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    return box;
}

} // namespace tensai::gui
