#include "app/gui/widgets/card.h"

#include "app/gui/theme/painting.h"

#include <QLayout>

namespace tensai::gui {

Card::Card(QLayout* content) {
    setBackgroundRole(QPalette::Base);
    if (content != nullptr) {
        content->setContentsMargins(wideGap, gap + 2, wideGap, gap + 2);
        setLayout(content);
    }
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), colors().surface, colors().border, cornerRadius + 2);
}

} // namespace tensai::gui
