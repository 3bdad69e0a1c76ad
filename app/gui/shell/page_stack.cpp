#include "app/gui/shell/page_stack.h"

#include "app/gui/widgets/layouts.h"

namespace tensai::gui {

PageStack::PageStack(const Context& context) : context_(context) {
    setContentsMargins(0, tightGap, gap, 0);
    beforePainting_.setSingleShot(true);
    beforePainting_.callOnTimeout(this, [this] { setUpdatesEnabled(true); });
}

Page& PageStack::showPage(PageId id) {
    const PageEntry& entry = *std::ranges::find(entries_, id, &PageEntry::id);
    // Making a page and painting it each take up to two frames, so the window gets to answer in between.
    if (isVisible() && &entry != currentEntry_) {
        setUpdatesEnabled(false);
        beforePainting_.start();
    }
    const bool isNew = !pages_.contains(id);
    if (isNew) {
        Page* page = entry.make(context_);
        page->setObjectName(entry.key);
        page->setAccessibleName(entry.title);
        pages_[id] = page;
        addWidget(page);
    }
    currentEntry_ = &entry;
    setCurrentWidget(&currentPage());
    if (isNew && currentPage().focusProxy() != nullptr)
        currentPage().setFocus();
    settleLayouts();
    emit pageShown();
    return currentPage();
}

void PageStack::flush() {
    for (const auto& [id, page] : pages_)
        page->flush();
}

} // namespace tensai::gui
