#pragma once

#include "app/gui/shell/pages.h"

#include <QStackedWidget>
#include <QTimer>

#include <map>

namespace tensai::gui {

/// The pages, each made when it is first shown so that the window starts quickly.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit PageStack(const Context& context);

    const std::vector<PageEntry>& entries() const { return entries_; }
    const PageEntry& currentEntry() const { return *currentEntry_; }
    Page& currentPage() const { return *pages_.at(currentEntry_->id); }

    Page& showPage(PageId id);
    void flush();

signals:
    void pageShown();

private:
    Context context_;
    std::vector<PageEntry> entries_ = pageEntries();
    const PageEntry* currentEntry_ = nullptr;
    std::map<PageId, Page*> pages_;
    QTimer beforePainting_;
};

} // namespace tensai::gui
