#pragma once

class QWidget;

namespace tensai::gui {

/// Makes Tab go through a widget's visible controls as its layouts hold them, whenever each was made.
void orderTabsByLayout(QWidget& root);

} // namespace tensai::gui
