#pragma once

class QWidget;

namespace tensai::gui {

/// Gives the focus to a window's next or previous control, in the order that its layouts hold them. Qt's own
/// order is that of their making, and it skips whatever comes before a container's focus proxy.
bool moveFocusByLayout(QWidget& window, bool forward);

} // namespace tensai::gui
