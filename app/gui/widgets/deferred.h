#pragma once

#include <functional>

class QWidget;

namespace tensai::gui {

/// Stands in for a tab's view, and makes it only when the tab is first chosen.
QWidget* deferred(std::function<QWidget*()> make);

} // namespace tensai::gui
