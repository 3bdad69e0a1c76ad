#pragma once

#include "app/gui/shell/page.h"

namespace tensai::gui {

/// Calls `then` with a pack of the user's own in use: at once, or after offering to copy the starter pack.
/// An `Error` that it throws is shown.
void withOwnPack(const Context& context, QWidget* parent, const std::function<void()>& then);

} // namespace tensai::gui
