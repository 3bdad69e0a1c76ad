#pragma once

#include "app/gui/shell/page.h"

namespace tensai::gui {

struct PageEntry {
    PageId id;
    const char* key; ///< Its object name, and the name of its page in the manual.
    QString title;
    QString glyph;
    Page* (*make)(const Context& context);
};

/// Every page, in the order of the rail.
std::vector<PageEntry> pageEntries();

} // namespace tensai::gui
