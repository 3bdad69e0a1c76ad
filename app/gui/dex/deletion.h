#pragma once

#include "app/gui/shell/page.h"
#include "model/any_entry.h"

namespace tensai::gui {

/// Says what uses an entry, and asks before calling `confirmed`. If nothing uses it, it calls that at once.
void confirmDeletion(const Context& context, QWidget* parent, const AnyEntry& entry,
                     const std::function<void()>& confirmed);

} // namespace tensai::gui
