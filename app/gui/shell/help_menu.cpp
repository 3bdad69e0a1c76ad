#include "app/gui/shell/help_menu.h"

#include "app/gui/shell/manual_window.h"
#include "app/gui/shell/page_stack.h"
#include "model/text.h"

namespace tensai::gui {

HelpMenu::HelpMenu(const PageStack& pages, QWidget* window) : QMenu(Tr::tr("&Help"), window) {
    addAction(Tr::tr("Help for &this page"), QKeySequence::HelpContents, this, [this, &pages] {
        showTopic(pages.currentEntry().key);
    })->setObjectName("pageHelp");
    const auto addTopic = [this](const QString& text, const QString& topic) {
        addAction(text, this, [this, topic] { showTopic(topic); })->setObjectName(topic + "Help");
    };
    addTopic(Tr::tr("&Learn Tensai in five minutes"), "learn");
    addTopic(Tr::tr("The &rules"), "rules");
    addSeparator();
    addTopic(fill(Tr::tr("&About Tensai Lab %1"), QCoreApplication::applicationVersion()), "about");
}

void HelpMenu::showTopic(const QString& topic) {
    if (manual_ == nullptr)
        manual_ = new ManualWindow(parentWidget());
    manual_->showTopic(topic);
}

} // namespace tensai::gui
